from wordsearch.engine.solution import boggle_score


def test_boggle_scores():
    assert [boggle_score("a" * n) for n in range(2, 10)] == [0, 1, 1, 2, 3, 5, 11, 11]
