from prophet_qt.engine.roster import Sitting
from prophet_qt.text.awards import awards
from tests.ui.table.scenes import sheet_of


def test_the_best_moments_are_true():
    sheet = sheet_of(
        ((1, 1, 0), (0, 1, 0)),
        ((2, 5, 0), (0, 5, 0)),
        ((2, 1, 1), (2, 0, 0)),
        ((2, 1, 1), (2, 0, 0)),
        ((1, 1, 1), (1, 0, 0)),
    )
    assert awards(sheet, most=9) == [
        ((0,), "Comeback", "26 points behind after round 2"),
        ((0,), "Longest run", "3 exact bids in a row"),
        ((1,), "Highest exact bid", "5 tricks in round 2"),
        ((2,), "Coolest zero", "no trick with 5 cards, as bid"),
        ((0,), "Truest prophet", "3 of 5 bids exact"),
        ((1,), "Best round", "15 points in round 2"),
    ]
    assert [each.seats for each in awards(sheet)] == [(0,), (1,), (2,)], "they are shared out"


def test_a_win_in_the_last_round_is_a_photo_finish():
    sheet = sheet_of(((1, 0), (1, 0)), ((1, 0), (1, 0)), ((0, 0), (1, 0)))
    assert awards(sheet)[0] == ((1,), "Photo finish", "took the lead in the last round")


def test_points_given_by_hand_are_no_best_round():
    sheet = sheet_of(((1, 0), (1, 0)), sittings=[Sitting(adjust=(0, 50))])
    assert awards(sheet) == [((0,), "Best round", "11 points in round 1")]


def test_what_everybody_earns_is_no_best_round():
    assert awards(sheet_of(((0, 0, 0, 0), (1, 0, 0, 0)))) == []


def test_an_award_names_everybody_who_is_level():
    sheet = sheet_of(((2, 1, 1), (2, 0, 0)), ((1, 2, 1), (0, 2, 0)), ((0, 0, 0), (0, 0, 1)))
    assert awards(sheet, most=9) == [
        ((0, 1), "Highest exact bid", "2 tricks"),
        ((0, 1), "Truest prophet", "2 of 3 bids exact"),
        ((0, 1), "Best round", "12 points"),
    ]


def test_there_is_no_award_in_which_everybody_is_level():
    sheet = sheet_of(((1, 0, 0, 0), (1, 0, 0, 0)), ((0, 0, 0, 2), (0, 0, 0, 2)))
    assert [(each.seats, each.title) for each in awards(sheet)] == [((3,), "Highest exact bid"), ((3,), "Best round")]
