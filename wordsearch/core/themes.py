"""Starter lists, each with a message to hide."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    name: str
    message: str
    text: str

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.text.split(", "))


THEMES = (
    Theme(
        "Space",
        "Reach for the stars",
        "comet, galaxy, orbit, planet, nebula, rocket, eclipse, gravity, meteor, crater, Saturn, "
        "Venus, asteroid, telescope, Jupiter, quasar",
    ),
    Theme(
        "Under the sea",
        "Dive in deep",
        "whale, coral, octopus, shark, lobster, seaweed, turtle, oyster, squid, plankton, "
        "dolphin, starfish, urchin, walrus, lagoon, anchor",
    ),
    Theme(
        "In the garden",
        "Watch it grow",
        "tulip, spade, compost, hedge, seedling, trowel, daisy, orchard, beetle, blossom, "
        "trellis, acorn, lavender, pond, robin, clover",
    ),
    Theme(
        "Weather",
        "Bring an umbrella",
        "thunder, drizzle, breeze, frost, rainbow, blizzard, cloud, monsoon, sleet, humid, "
        "tornado, sunshine, forecast, puddle, mist, drought",
    ),
    Theme(
        "Music",
        "Take a bow",
        "violin, melody, trumpet, rhythm, chorus, piano, tempo, flute, guitar, octave, cello, "
        "harmony, banjo, encore, oboe, cymbal",
    ),
    Theme(
        "Baking",
        "Save me a slice",
        "flour, yeast, butter, sugar, dough, whisk, muffin, pastry, ginger, icing, knead, "
        "vanilla, crumble, scone, oven, cinnamon",
    ),
    Theme(
        "Sports",
        "Play fair",
        "tennis, rugby, hockey, cricket, rowing, archery, judo, cycling, referee, trophy, sprint,"
        " javelin, goalie, stadium, relay, skiing",
    ),
    Theme(
        "Dinosaurs",
        "Long, long ago",
        "fossil, raptor, Jurassic, claw, amber, skeleton, extinct, reptile, swamp, volcano, "
        "herbivore, Triassic, predator, fern, horn, footprint",
    ),
    Theme(
        "The human body",
        "Take a deep breath",
        "heart, elbow, lungs, muscle, spine, kidney, ankle, brain, artery, shoulder, tongue, "
        "skull, nerve, wrist, stomach, thumb",
    ),
    Theme(
        "Countries",
        "See the world",
        "Brazil, Canada, Egypt, France, Ghana, India, Japan, Kenya, Mexico, Norway, Peru, Poland,"
        " Spain, Vietnam, Iceland, Morocco",
    ),
    Theme(
        "Mathematics",
        "It all adds up",
        "angle, circle, divide, fraction, prime, square, radius, algebra, decimal, graph, vertex,"
        " median, factor, volume, integer, prism",
    ),
    Theme(
        "Fairy tales",
        "Happily ever after",
        "castle, dragon, wizard, giant, potion, crown, goblin, knight, lantern, mirror, forest, "
        "spell, tower, unicorn, treasure, wish",
    ),
)
