from game.content.definitions import Content
from game.ecs import World
from game.sim.research.components import Sciences
from game.sim.research.events import InsightGained, TechLearned
from game.sim.research.rules import bonus


def learn(world: World, event: InsightGained) -> None:
    science, techs = world.resource(Sciences)[event.faction], world.resource(Content).techs
    science.points += event.points * (1 + bonus(world, event.faction, "research"))
    while science.plan and science.points >= techs[science.plan[0]].cost:
        tech = science.plan.pop(0)
        science.points -= techs[tech].cost
        science.known.append(tech)
        world.events.publish(TechLearned(event.faction, tech))
