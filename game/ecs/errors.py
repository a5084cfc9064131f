"""What the ECS raises when it is asked for something that is not there."""


class StaleEntityError(LookupError):
    def __init__(self, entity: int) -> None:
        super().__init__(f"entity {entity} is not alive; check world.alive() before using an id")


class MissingComponentError(LookupError):
    def __init__(self, holder: str, component: type) -> None:
        name = component.__name__
        super().__init__(f"{holder} has no {name}; check world.has(), or select with {name}")
