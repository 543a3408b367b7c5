"""Where boards go: their order and their geometry."""

from examples import new_game
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.app.game.geometry import Geometry
from polydle.app.game.lineup import Lineup

KEY = "classic/40/seed-a"
solves = st.lists(st.integers(0, 39), unique=True, max_size=39)


@settings(max_examples=30)
@given(st.booleans(), solves)
def test_a_board_keeps_its_place_as_it_is_solved(sort, boards):
    game = new_game(KEY)
    lineup = Lineup(game, sort)
    for board in boards:
        slot = lineup.slot(board)
        game.play(game.answers[board])
        lineup.update()
        assert lineup.slot(board) == slot
    assert sorted(lineup.boards) == list(range(40))
    fresh = Lineup(game, sort)
    for one in (lineup, fresh):
        one.drop(one.solved)
    assert lineup.boards == fresh.boards


@settings(max_examples=40)
@given(solves, st.integers(1, 5), st.integers(0, 5))
def test_clearing_boards_away_moves_none_of_those_in_view(boards, columns, line):
    game = new_game(KEY)
    game.play_all([game.answers[board] for board in boards])
    lineup, start, count = Lineup(game, False), line * columns, 2 * columns
    seen = lineup.boards[start:][:count]
    start -= columns * lineup.drop_unseen(range(start, start + count), columns)
    assert lineup.boards[start:][:count] == seen
    assert len(lineup.solved) < count + columns


@given(
    st.integers(1, 2315) | st.integers(1, 33),
    st.tuples(st.integers(280, 2600), st.integers(160, 1400)),
    st.sampled_from([1, 1.5, 2]),
    st.booleans(),
    st.integers(0, 60),
    st.data(),
)
def test_any_game_is_laid_out_legibly_on_any_screen(boards, size, scale, sideways, rows, data):
    grid = Geometry(boards, 5, boards + 5, size, scale, sideways)
    box, first_height = (grid.box_width, grid.box_height), grid.tile_height
    grid.fit(rows, grow=False)
    assert grid.tile_height <= first_height
    assert (grid.box_width, grid.box_height) == box
    assert grid.tile_width >= 21 * scale
    assert grid.tile_height >= 17 * scale
    assert grid.tile_width <= 1.5 * grid.tile_height
    assert 5 * grid.tile_width < grid.box_width
    assert grid.head + grid.room * grid.tile_height < grid.box_height
    width, height = grid.extent(boards)
    assert height <= size[1] if sideways else width <= size[0]
    assert not grid.all_in_view or (width <= size[0] and height <= size[1])
    slot = data.draw(st.integers(0, boards - 1))
    scroll = grid.clamped(grid.scroll_to_show((0, 0), slot), boards)
    assert slot in grid.slots_in_view(scroll, boards, mostly=True)
    assert grid.shows_row(scroll, slot, grid.room - 1)
