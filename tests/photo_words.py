"""Words for drawn worksheets in other languages, chosen for their awkward letters. Model-made."""

_WORDS = {
    "bg": "ябълка къща чайка щъркел цвете жираф дъжд юмрук шофьор хляб звезда облак фенер мляко",
    "cs": "řeka žába čáp kůň město úterý šťáva loďka dítě léto móda chléb včela třešeň kočka",
    "de": "Bär Löwe Küche Straße Äpfel Öl Übung Fuß Käse Vögel Mütze Igel Schule Wolke Größe",
    "el": "θάλασσα ήλιος ξύλο ψάρι άλογο βιβλίο γάτα δέντρο ζέβρα φεγγάρι χιόνι ώρα νερό μέλι",
    "en": "river cloud whale jungle quilt zebra market violin pepper fox garden island kitten",
    "es": "niño árbol pingüino camión país azúcar café montaña jardín lápiz búho playa queso",
    "fi": "järvi pöytä metsä kesä lumi kissa koira äiti sää hyönteinen kukka pilvi leipä",
    "fr": "école forêt rivière château garçon Noël île cœur maïs hôtel flûte été zèbre voilà lapin",
    "it": "città caffè perché lunedì però virtù gatto scuola fiore quaderno zucchero neve luna",
    "nl": "fiets België café ruïne molen kaas tulp ijsbeer vogel reünie water zeeën bloem",
    "pl": "żaba źródło łąka słońce ćma gęś książka miś jeż wąż chmura szkoła jabłko dźwig",
    "pt": "maçã coração avó avô você leões água país lâmpada açúcar café irmão peixe chuva",
    "ru": "ёжик чайка мышь экран объект щука цветок дождь юла яблоко рыба поэт самолёт флаг хлеб",
    "sl": "čebela žaba šola hiša mačka riba sonce oblak drevo jabolko knjiga voda zvezda",
    "sv": "båt äpple öga sjö räv fågel idé skola björn träd moln blåbär vatten katt",
    "tr": "ışık çiçek ağaç göl üzüm şeker inek kitap balık güneş köpek deniz yağmur İzmir",
    "uk": "їжак єнот ґудзик ліс чайка щука цибуля дощ юшка яблуко риба місяць хліб жаба",
}
WORDS_IN = {language: tuple(words.split()) for language, words in _WORDS.items()}
