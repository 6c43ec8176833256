"""The first and last lines of all our mail, by which it is recognised when a reply quotes it without quote marks."""

TOP_MARK = "~ Sobremesa ~"
END_MARK = "~ * ~"
