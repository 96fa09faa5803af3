"""Tabs whose English dictionary is a few words."""

from tests.app.tab import Host, Tab


def tab_class_with(english):
    class SmallHost(Host):
        async def fetch_text(self, path):
            return english

    class SmallTab(Tab):
        host = SmallHost

    return SmallTab


AnimalsTab = tab_class_with("horse\ncamel\nsheep")
