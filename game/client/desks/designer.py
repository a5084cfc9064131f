"""The design desk: a hull, its modules, and what they add up to."""

from dataclasses import replace
from itertools import count

from pygame import FRect

from game.client.desks.office import Office
from game.client.desks.portraits import draw_portrait
from game.client.ui.blurbs import GUN_USES, module_blurb
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.formats import capitalised, cost
from game.client.ui.layout import Stack, across, cells, panes, split_right
from game.client.ui.theme import EDGE, INK, MUTED, SMALL, WARNING
from game.client.ui.tooltips import Warn
from game.content.definitions import Content, Design, Hull, Module
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength_from
from game.sim.construction.components import DrawingOffices, Shipyard
from game.sim.construction.designs import (
    LONGEST_NAME,
    DropDesign,
    SaveDesign,
    designs_of,
    hulls_for_sale,
    modules_for_sale,
)
from game.sim.motion.components import Engine
from game.sim.research.rules import knows
from game.sim.ships.prefabs import outfit
from game.sim.ships.rules import bill_for, callings, hold_of

ROW, SLOT, BUTTON = 36, 24, 30
ROLES = {
    "station defence": "Warship",
    "miner": "Miner",
    "trader": "Trader",
    "builder": "Builder",
    "scout": "Scout",
}


def role_title(role: str) -> str:
    """A mod's role goes by its own name."""
    return ROLES.get(role) or capitalised(role)


def statistics(content: Content, design: Design) -> list[tuple[str, str]]:
    parts = {type(part): vars(part) for part in outfit(content, design)}
    health, engine, guns = parts[Health], parts[Engine], parts[Armament]
    might = strength_from(guns["firepower"], health["hull"] + health["shield"])
    return [
        ("Strength", f"{might:,.0f}"),
        ("Damage a second", f"{guns['firepower']:.0f}"),
        ("Hull and shield", f"{health['hull']:,.0f} + {health['shield']:,.0f}"),
        ("Armour", f"{health['armour']:g}"),
        ("Speed and cruise", f"{engine['top_speed']:.0f}, {engine['cruise_speed']:.0f}"),
        ("Cargo", str(hold_of(content, design))),
    ]


class Designer:
    def __init__(self) -> None:
        self._draft = Design("", "", "interceptor", ("pulse_cannon", "light_shield"))
        self._listing = "Hulls"

    def draw(self, office: Office, box: FRect) -> None:
        widgets = office.widgets
        left, middle, right = (widgets.section(pane) for pane in panes(box, 1, 1.6, 1.45))
        options = {each: each for each in ("Hulls", "Designs")}
        self._listing = (
            widgets.choice(left.row(BUTTON - 4), options, self._listing) or self._listing
        )
        (self._list_hulls if self._listing == "Hulls" else self._list_designs)(office, left)
        self._draw_draft(office, middle)
        widgets.heading(right, "Click to fit")
        self._list_modules(office, right)

    def _list_hulls(self, office: Office, stack: Stack) -> None:
        hulls = sorted(hulls_for_sale(office.content), key=lambda hull: bool(_lock(office, hull)))
        office.widgets.reveal("hulls", [f"{hull.name} hull" for hull in hulls])
        for hull, row in office.widgets.rows("hulls", stack.rest, hulls, ROW):
            lock = _lock(office, hull)
            if office.widgets.pick(f"{hull.name} hull", row, chosen=hull.id == self._draft.hull):
                self._draft = replace(
                    self._draft, hull=hull.id, modules=self._draft.modules[: hull.slots]
                )
            art = f"hulls/{hull.id}", MUTED if lock else office.colour
            detail = lock or f"{hull.slots} slots, {hull.hull:,.0f} hull"
            office.widgets.entry(
                row.inflate(-6, 0), hull.name, detail, art=art, colour=MUTED if lock else INK
            )

    def _list_designs(self, office: Office, stack: Stack) -> None:
        designs = list(office.fresh(designs_of, office.faction).values())
        for design, row in office.widgets.rows("saved designs", stack.rest, designs, ROW):
            if design.id not in office.content.designs:
                row, button = split_right(row, 46)
                office.order("Drop", button, DropDesign(design.id), f"Drop {design.name}")
            if office.widgets.pick(f"Copy {design.name}", row):
                self._draft = replace(design, name="", role=None)
            art = f"hulls/{design.hull}", office.colour
            office.widgets.entry(row.inflate(-6, 0), design.name, "Click to copy", art=art)

    def _list_modules(self, office: Office, stack: Stack) -> None:
        widgets, content = office.widgets, office.content
        modules = sorted(
            modules_for_sale(content, stations=False), key=lambda each: bool(_lock(office, each))
        )
        full = len(self._draft.modules) >= content.hulls[self._draft.hull].slots
        for module, row in widgets.rows("ship modules", stack.rest, modules, ROW):
            lock, blurb = _lock(office, module), module_blurb(content, module)
            use = (
                [GUN_USES[module.gun.kind]]
                if module.gun and GUN_USES[module.gun.kind] != blurb
                else []
            )
            why_not = lock or "Every slot is full: click one to empty it" * full
            widgets.tip(row, [module.name, blurb, *use, *[Warn(why_not)] * bool(why_not)])
            if widgets.pick(f"Fit {module.name}", row) and not why_not:
                self._draft = replace(self._draft, modules=(*self._draft.modules, module.id))
            price = FRect(row.left, row.top + 2, row.width - 7, 16)
            office.canvas.write(
                f"{module.price} cr", price, SMALL, MUTED if lock else WARNING, RIGHT
            )
            widgets.entry(
                row.inflate(-14, 0), module.name, lock or blurb, colour=MUTED if lock else INK
            )

    def _draw_draft(self, office: Office, stack: Stack) -> None:
        widgets, content, draft = office.widgets, office.content, self._draft
        hull, suggestion = content.hulls[draft.hull], self._free_name(office)
        naming, saving = across(stack.foot(BUTTON), 3, 2)
        name = widgets.field("Design name", naming, draft.name, LONGEST_NAME, suggestion)
        self._draft = draft = replace(draft, name=name)
        office.canvas.write(cost(content, bill_for(content, draft)), stack.foot(18), SMALL, WARNING)
        self._draw_slots(office, stack, hull)
        picture, figures = across(stack.rest, 1, 1.25)
        draw_portrait(office, picture, draft)
        facts = Stack(figures.inflate(0, min(0, 150 - figures.height)))
        widgets.heading(facts, role_title(callings(content, draft)[0]), hull.name)
        for words, figure in statistics(content, draft):
            if facts.rest.height > 12:
                widgets.fact(facts, words, figure)
        order = SaveDesign(name or suggestion, draft.hull, draft.modules)
        if office.order("Save design", saving, order, tip=["Then build it at any shipyard"]):
            self._draft = replace(draft, name="")
            yards = [yard for yard, _ in office.world.each(Shipyard) if office.view.is_ours(yard)]
            office.open("stations", yards[0] if yards else None, "Shipyard")

    def _draw_slots(self, office: Office, stack: Stack, hull: Hull) -> None:
        fitted, rows = self._draft.modules, [stack.foot(SLOT, 3) for _ in range(0, hull.slots, 2)]
        grid = [cell for row in reversed(rows) for cell in cells(row, 2, 3)]
        for slot, cell in enumerate(grid[: hull.slots]):
            if slot >= len(fitted):
                office.canvas.outline(cell, EDGE, 0.6)
                office.canvas.write("Empty slot", cell, SMALL, MUTED, CENTRE)
                continue
            office.widgets.tip(cell, ["Click to take it out"])
            name = office.content.modules[fitted[slot]].name
            if office.widgets.button(name, cell, small=True, name=f"Empty slot {slot + 1}"):
                self._draft = replace(self._draft, modules=fitted[:slot] + fitted[slot + 1 :])

    def _free_name(self, office: Office) -> str:
        taken = [
            each.name for each in office.world.resource(DrawingOffices)[office.faction].designs
        ]
        hull = office.content.hulls[self._draft.hull].name
        return next(name for mark in count(2) if (name := f"{hull} Mk {mark}") not in taken)


def _lock(office: Office, piece: Hull | Module) -> str:
    if piece.tech and not knows(office.world, office.faction, piece.tech):
        return f"Needs {office.content.techs[piece.tech].name}"
    return ""
