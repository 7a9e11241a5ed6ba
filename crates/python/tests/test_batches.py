"""Batches take any iterable, and every call can be watched and stopped."""

import itertools
import os
import signal
import sqlite3
import threading
import time

import numpy
import pandas
import pytest

import winnable

ENDLESS = "1-1000G"


def long_search(**options):
    """Left alone, it searches over ten million positions."""
    return winnable.solve(35, solution="best-score", max_nodes="1G", **options)


def ids(batch):
    return [int(solved.id) for solved in batch]


@pytest.mark.parametrize(
    "deals",
    [
        range(1, 6),
        [1, "2-3", range(4, 6)],
        iter(["1", 2, range(3, 3), "3-5"]),
        numpy.arange(1, 6),
        pandas.Series(list("12345"), index=[9, 8, 7, 6, 5]),
        dict.fromkeys(range(1, 6)).keys(),
    ],
)
def test_any_iterable_is_a_batch(deals):
    assert ids(winnable.solve(deals)) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("deals", [range(9, 0, -2), range(0, 2200, 2), list(range(1100)), range(1)])
def test_long_and_odd_collections_keep_their_order(deals):
    assert ids(winnable.solve(deals, max_nodes=1)) == list(deals)


@pytest.mark.parametrize("deals", [[], range(0), iter([]), ""])
def test_no_deals_never_mean_the_default_deals(deals):
    with pytest.raises(winnable.InputError, match="no deal"):
        winnable.export(deals, count=1)


def test_an_iterator_is_read_on_the_calling_thread():
    database = sqlite3.connect(":memory:")
    rows = database.execute("select 7 union select 42")
    assert winnable.rate(deal for (deal,) in rows).winnable == 1
    database.close()


def test_an_endless_iterator_is_read_only_as_needed():
    decks = (f"level-{seed},{winnable.show(7).cards}" for seed in itertools.count(1))
    assert [solved.id for solved in winnable.export(decks, count=2)] == ["level-1", "level-2"]


def test_an_iterators_exception_passes_through():
    with pytest.raises(ZeroDivisionError):
        winnable.rate(12 // number for number in [3, 2, 1, 0])


def test_a_bad_deal_keeps_those_before_it():
    with pytest.raises(winnable.InputError, match="argument 3") as raised:
        winnable.solve(iter([7, 42, "AS AS", 8]))
    assert ids(raised.value.partial) == [7, 42]
    assert not raised.value.partial.summary.finished

    each = winnable.solve_each(iter([7, "AS AS"]))
    assert next(each).id == "7"
    with pytest.raises(winnable.InputError, match="argument 2"):
        next(each)


def test_a_file_is_read_as_the_program_reads_it(tmp_path):
    path = tmp_path / "déjà vu.csv"
    path.write_text("seed,draw\r\n7,3\r\nx,3\r\n8,3\r\n", encoding="utf-16")
    with pytest.warns(winnable.InputWarning, match="line 3"):
        batch = winnable.solve(path, skip_invalid=True)
    assert (ids(batch), batch[0].rules.draw, batch.summary.invalid) == ([7, 8], 3, 1)
    with pytest.raises(winnable.FileError, match="absent"):
        winnable.rate(tmp_path / "absent")


def test_an_export_warns_of_undecided_deals():
    with pytest.warns(winnable.InputWarning, match="undecided"):
        assert winnable.export("1-3", max_nodes=1) == []


def test_progress_is_shown_only_on_request(capfd):
    cancel = threading.Event()
    threading.Timer(0.6, cancel.set).start()
    winnable.rate(ENDLESS, progress=True, cancel=cancel)
    assert "of 1,000,000,000,000" in capfd.readouterr().err
    winnable.rate("1-50")
    assert capfd.readouterr() == ("", "")


def test_another_thread_runs_meanwhile_and_can_cancel():
    cancel = threading.Event()
    threading.Timer(0.2, cancel.set).start()
    assert not winnable.rate(ENDLESS, cancel=cancel).finished
    assert not long_search(cancel=cancel).optimal


def test_the_gil_is_free_while_a_call_waits():
    def turns():
        """A thread that wakes each millisecond needs the GIL each time."""
        count, end = 0, time.monotonic() + 0.5
        while time.monotonic() < end:
            time.sleep(0.001)
            count += 1
        return count

    cancel = threading.Event()
    (search := threading.Thread(target=long_search, kwargs={"cancel": cancel})).start()
    count = turns()
    cancel.set()
    search.join()
    # If a wait held it, there would be one turn for each wait of 50 ms.
    assert count > 20


def ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


@pytest.fixture
def _keyboard():
    """A job in the background of a shell starts with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("_keyboard")
def test_ctrl_c_stops_one_search():
    threading.Timer(0.2, ctrl_c).start()
    with pytest.raises(KeyboardInterrupt):
        long_search()


@pytest.mark.usefixtures("_keyboard")
def test_ctrl_c_keeps_the_rows_so_far():
    with pytest.raises(KeyboardInterrupt) as raised:
        winnable.solve(itertools.count(1), progress=lambda news: news.done > 9 and ctrl_c())
    partial = raised.value.partial
    assert ids(partial) == list(range(1, partial.summary.deals + 1))
    assert len(partial) > 9


@pytest.mark.usefixtures("_keyboard")
def test_ctrl_c_saves_the_checkpoint(tmp_path):
    path = tmp_path / "run"
    with pytest.raises(KeyboardInterrupt) as raised:
        winnable.rate(ENDLESS, checkpoint=path, progress=lambda news: news.done > 9 and ctrl_c())
    (cancel := threading.Event()).set()
    resumed = winnable.rate(ENDLESS, checkpoint=path, cancel=cancel)
    assert resumed.deals >= raised.value.partial.deals > 9


def test_a_dropped_generator_stops_its_search():
    assert ids(itertools.islice(winnable.solve_each(ENDLESS), 2)) == [1, 2]
    used = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - used < 0.03
