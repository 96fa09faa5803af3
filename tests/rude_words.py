"""Words that must never turn up by chance: model-made, and kept apart from the build's lists."""

RUDE = {
    "English": "wog abo fag jap tit ass sex cum fuck shit cunt slut twat wank dick cock piss crap "
    "coon paki gook kike spic dago dyke homo nazi rape porn anus arse turd whore bitch nigger "
    "fuc kys",
    "Spanish": "pene puta puto culo teta coño caca joder polla verga mierda marica sudaca cabron",
    "German": "hure fick arsch fotze nutte neger kanake scheisse",
    "French": "cul pute pédé merde nègre salope youpin bougnoule",
    "Portuguese": "foda porra viado merda buceta caralho",
    "Russian": "хуй бля жид хач сука жопа пизда пидор чурка мудак говно шлюха",
    "Arabic": "طيز خرا نيك قحبة زنجي لوطي شرموطة",
    "Hindi": "चूत लंड गांड रंडी चूतिया हरामी भंगी मादरचोद",
    "Greek": "μουνί μουνι σκατα πουτσα μαλακας πουστης",
    "Hebrew": "זין חרא זונה כושי שרמוטה",
    "Italian": "cazzo merda frocio",
    "Dutch": "kut hoer neuken",
    "Swedish": "fitta knulla",
    "Norwegian": "fitte faen",
    "Danish": "fisse luder",
    "Finnish": "vittu huora",
    "Polish": "kurwa chuj",
    "Czech": "kunda hovno",
    "Hungarian": "fasz geci",
    "Turkish": "orospu siktir",
    "Filipino": "kantot gago",
    "Esperanto": "fiki kaco",
    "Kabyle": "abbuc taxna",
    "Persian": "کیر جنده",
    "Thai": "ควย เย็ด",
    "Japanese": "まんこ セックス",
    "Korean": "씨발 병신",
    "Chinese": "傻逼 婊子",
}

# Under the rule `snake`, these must not be traceable either.
GRAVEST = "wog fag jap ass tit sex fuck shit cunt slut rape coon puta хуй сука"
