"""The ids that the code names, and that the data files must therefore define."""

ESSENTIALS = {
    "goods": "alloy circuits crystal food machinery medicine ore",
    "modules": """
        clinic deflector factory foundry hydroponics institute laboratory lens market refinery
        shipyard siege_battery
    """,
    "designs": """
        armed_merchant beacon builder capital colony corvette cruiser den exchange free_port
        freighter frigate gunship habitat haunt interceptor marauder miner outpost raider reaver
        refinery relay scout shipyard turret works
    """,
    "factions": "compact concord dominion free_traders pirates synod",
    "planets": "desert gas ice ocean",
}
