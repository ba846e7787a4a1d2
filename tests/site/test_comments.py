from bakers_dozen.site.comments import without_comments


def test_comments_on_lines_of_their_own_go_and_each_line_keeps_its_number():
    source = b'// a\n  /**\n   * b\n   */\nconst c = "http://d"; // e\n/** f */ g(); /** h */\n'
    kept = b'\n\n\n\nconst c = "http://d"; // e\n/** f */ g(); /** h */\n'
    assert without_comments(source) == kept
