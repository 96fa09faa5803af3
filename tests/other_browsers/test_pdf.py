import pypdfium2


def test_a_book_in_shaped_scripts_is_downloaded_as_a_pdf(tab, host):
    words = ["स्वास्थ्य", "किताब", "مدرسة", "كتاب"]
    tab.open(host.address + "#/print")
    tab.driver.execute_script(
        """arguments[0].value = arguments[1];
        arguments[0].dispatchEvent(new Event("input", {bubbles: true}));""",
        tab.find("#lists"),
        "# Hindi\n{}\n{}\n\n# Arabic\n{}\n{}".format(*words),
    )
    pdf = pypdfium2.PdfDocument(tab.download("#download:enabled"))
    text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert [word for word in words if word not in text] == []
