"""The picture themes. Their words come from Unicode's CLDR, by `sitebuild/picture_words.py`."""

from wordsearch.core.sentences import pgettext

# The easiest come first. None is newer than Unicode 12, so that old phones have them all.
_PICTURES = {
    "farm": "🐄 🐖 🐑 🐎 🐕 🐈 🦆 🐐 🐇 🐁 🐓 🚜 🥚 🐝 🦃 🌽",
    "wild-animals": "🦁 🐘 🦒 🦓 🐒 🐅 🐍 🐊 🐪 🐼 🦘 🦍 🐨 🦛 🦏 🐻",
    "forest": "🦊 🦉 🐻 🐺 🦌 🐸 🦔 🍄 🌳 🦇 🐿️ 🐗 🐌 🐜 🍁 🦝",
    "birds": "🐦 🦉 🦆 🐧 🦜 🦢 🦅 🐓 🦚 🦩 🕊️ 🦃 🐤 🥚",
    "small-creatures": "🐝 🐜 🦋 🕷️ 🐌 🐞 🐛 🐸 🐁 🦎 🦟 🦂 🦗 🐢",
    "sea": "🐟 🦀 🐋 🦈 🐬 🐙 🐢 🐚 🌊 ⚓ ⛵ 🏝️ 🦞 🦐 🦑 🚢",
    "fruit": "🍏 🍌 🍐 🍋 🍇 🍓 🍒 🍉 🍍 🍑 🍊 🥝 🥥 🥭 🍈 🥑",
    "vegetables": "🥕 🍅 🥔 🧅 🌽 🥒 🥦 🍄 🧄 🍆 🌶️ 🥜 🥑",
    "food": "🍞 🧀 🥚 🥛 🍕 🍚 🍔 🥪 🥗 🧂 🧈 🍝 🥩 🍯 🥐",
    "party": "🎂 🎈 🎁 🍦 🍬 🍪 🕯️ 🍫 🍭 🤡 👑 🍩 🍿 🧁 🎀 🎆",
    "clothes": "👗 🧥 🧦 👒 🧢 👞 👢 🧣 🧤 👕 👖 👓 🩳 👔 💍 ⌚",
    "body": "👁️ 👂 👃 👄 ✋ 🦶 🦵 🦷 👅 💪 🦴 🧠 ❤️ 💀",
    "transport": "🚗 🚌 🚆 🚲 ✈️ 🚢 🚚 🚁 🚀 🚜 🚕 🏍️ ⛵ 🚑 🛴 🛶",
    "weather": "☀️ ☁️ 🌧️ ❄️ 🌈 ☂️ ⛄ ⚡ 🌬️ 🌙 ⭐ 🌡️ 💧 🌪️",
    "space": "🚀 🌙 ⭐ ☀️ 🌍 🪐 ☄️ 🔭 🛰️ 👽 🛸 🤖",
    "nature": "🌳 🌼 🍁 🌵 🌴 🌹 🌷 🌻 ⛰️ 🌋 🏝️ 🌊 🔥 🍄 🍀 🏜️",
    "school": "✏️ 📖 🖊️ 📏 ✂️ 🎒 🏫 🔔 💻 🖍️ 📓 🖌️ 🗺️ 📎 🔬 🧮",
    "home": "🏠 🚪 🛏️ 🪑 🔑 🛁 🚿 🛋️ 📺 ☎️ 🧹 🧼 🥄 🔪 🕯️ ⏰",
    "sport": "⚽ 🏀 🎾 🏐 ⚾ 🏸 🎳 🎿 🛹 🏆 🏅 🚲 🛷 ⛸️ 🏓",
    "music": "🎸 🥁 🎹 🎺 🎻 🔔 🎤 📻 🎷 🎧 🪕 🎵",
    "tools": "🔨 🔧 🪓 ✂️ 📏 🧲 🔦 🔋 🔌 🧹 ⚙️ ⛓️ 🧵 🔍 🧭 🧱",
    "toys": "🧸 🎲 🪁 🎈 🤖 🧩 🥁 🪀 🛴 🚗 🖍️ 🛹 🚀",
    "fairy-tales": "🏰 👑 🐉 🦄 👻 🧚 🧙 👸 🐸 🛡️ 🐺 💎 🧛",
    "town": "🏠 🏫 🏥 🏦 🏨 🏭 🏰 ⛲ 🚦 🏟️ 🚌 🚕 🌳 🎪",
}
PICTURES = {theme: tuple(pictures.split()) for theme, pictures in _PICTURES.items()}


def theme_names() -> dict[str, str]:
    return {
        "farm": pgettext("picture theme", "On the farm"),
        "wild-animals": pgettext("picture theme", "Wild animals"),
        "forest": pgettext("picture theme", "In the forest"),
        "birds": pgettext("picture theme", "Birds"),
        "small-creatures": pgettext("picture theme", "Small creatures"),
        "sea": pgettext("picture theme", "The sea"),
        "fruit": pgettext("picture theme", "Fruit"),
        "vegetables": pgettext("picture theme", "Vegetables"),
        "food": pgettext("picture theme", "Food"),
        "party": pgettext("picture theme", "A party"),
        "clothes": pgettext("picture theme", "Clothes"),
        "body": pgettext("picture theme", "The body"),
        "transport": pgettext("picture theme", "Transport"),
        "weather": pgettext("picture theme", "Weather and sky"),
        "space": pgettext("picture theme", "Outer space"),
        "nature": pgettext("picture theme", "Nature"),
        "school": pgettext("picture theme", "At school"),
        "home": pgettext("picture theme", "At home"),
        "sport": pgettext("picture theme", "Sport"),
        "music": pgettext("picture theme", "Music"),
        "tools": pgettext("picture theme", "Tools"),
        "toys": pgettext("picture theme", "Toys"),
        "fairy-tales": pgettext("picture theme", "Fairy tales"),
        "town": pgettext("picture theme", "In town"),
    }
