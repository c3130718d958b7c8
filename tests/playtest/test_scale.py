import json
import os
import signal
import socket
import subprocess
import sys
import time
import tracemalloc

import pytest

import cardrules
from cardrules.playtest.running import cluster, local, runner
from cardrules.playtest.series import Series, quickest_engine

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")

# Dask watches itself at a greater cost than that of our games.
UNWATCHED = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.system-monitor.gil.enabled": False,
    "distributed.admin.tick.interval": "1s",
}

BOTS = """
import os
from pathlib import Path

HERE = Path(__file__).parent
made = 0


class Steady:
    def choose(self, seat):
        return seat.random.choice(seat.moves)


class Signs(Steady):
    def choose(self, seat):
        global made
        made += 1
        if made == 200:
            (HERE / f"{os.getpid()}.pid").touch()
        return super().choose(seat)


class DiesOnce(Steady):
    def choose(self, seat):
        global made
        made += 1
        if made == 30 and (HERE / "fuse").exists():
            (HERE / "fuse").unlink(missing_ok=True)
            os._exit(1)
        return super().choose(seat)


class Dies:
    def choose(self, seat):
        os._exit(1)


class Cheats:
    def choose(self, seat):
        return "win"
"""


@pytest.fixture
def bots(write):
    return write(BOTS, "bots.py")


@pytest.fixture
def outcome(figures, tmp_path):
    """All that a run gives, but for its time."""

    def run(*arguments, code=0):
        found = figures("simulate", *arguments, "--csv", tmp_path / "games.csv", code=code, is_small=False)
        del found["seconds"]
        return found, (tmp_path / "games.csv").read_text()

    return run


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool that is started."""
    sizes = []
    monkeypatch.setattr(runner, "Pool", lambda size: sizes.append(size) or local.Pool(size))
    return sizes


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("may_fork", [True, False])
def test_any_number_of_jobs_gives_the_same_figures(may_fork, outcome, pools, monkeypatch):
    monkeypatch.setattr(runner, "_WORTH_FORKING_SECONDS", 0)
    monkeypatch.setattr(runner, "_WORTH_SPAWNING_SECONDS", 0)
    if not may_fork:
        monkeypatch.setattr(local, "can_fork", lambda: False)
    flags = ["yubibu", "--games", 50, "--stubborn-games", 8, "--max-moves", 90]
    assert outcome(*flags, "--jobs", 2 + may_fork) == outcome(*flags)
    assert pools == [2 + may_fork]


def test_faults_from_workers_name_the_users_own_file(outcome, variant, bots, monkeypatch):
    monkeypatch.setattr(local, "can_fork", lambda: False)
    path = variant("triggers:\n  bad: {when: after take, do: add 1 / (player's score - 9) to player's score}\n")
    flags = [path, "--games", 30, "--bots", f"{bots}:Steady"]
    assert outcome(*flags, "--jobs", 2, code=1) == outcome(*flags, code=1)


def test_all_cores_are_used_unless_the_run_is_tiny(cli, high_card, bots, pools, monkeypatch):
    monkeypatch.setattr("cardrules.playtest.command.usable_cores", lambda: 3)
    cli("simulate", high_card, "--games", 3)
    assert pools == []
    cli("simulate", high_card, "--games", 3, "--bots", f"{bots}:Steady")
    assert pools == [3]


def test_a_lost_worker_loses_no_games(outcome, high_card, bots, write):
    flags = [high_card, "--games", 100, "--bots", f"{bots}:DiesOnce"]
    fuse = write("", "fuse")
    after_a_loss = outcome(*flags, "--jobs", 2)
    assert not fuse.exists()
    assert after_a_loss == outcome(*flags)


def test_games_that_kill_every_worker_are_given_up(cli, high_card, bots):
    assert (
        "workers in turn were lost" in cli("simulate", high_card, "--jobs", 2, "--bots", f"{bots}:Dies", code=1).stderr
    )


def test_a_bots_mistake_in_a_worker_reaches_the_user(cli, high_card, bots):
    assert "chose 'win'" in cli("simulate", high_card, "--jobs", 2, "--bots", f"{bots}:Cheats", code=2).stderr


def test_memory_does_not_grow_with_the_games(high_card, monkeypatch):
    monkeypatch.setattr(runner, "_MOST_IN_A_BATCH", 20)
    rules, peaks = cardrules.load(high_card), []
    for games in (400, 400, 2_000):
        tracemalloc.start()
        runner.Runner().play(Series(rules, ("random",), 1, games, 100, quickest_engine([])), on_row=lambda row: None)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 100_000  # keeping every row would take 400,000


@pytest.fixture
def endless_run(high_card, bots, tmp_path):
    started = []

    def start(jobs):
        flags = ["--games", "1000000000", "--bots", f"{bots}:Signs"]
        flags += ["--json", "--csv", "games.csv", "--report", "r.html"]
        command = [sys.executable, "-m", "cardrules", "simulate", high_card, "--jobs", str(jobs), *flags]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=tmp_path, text=True, start_new_session=True, **pipes))
        wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == jobs or started[0].poll() is not None)
        return started[0]

    yield start
    started[0].kill()


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_was_finished(jobs, endless_run, tmp_path):
    process = endless_run(jobs)
    os.killpg(process.pid, signal.SIGINT)
    printed, told = process.communicate(timeout=60)
    found = json.loads(printed)
    assert (process.returncode, found["interrupted"], "Traceback" in told) == (130, True, False)
    assert 0 < found["games"] == found["moves"] / 4 == len((tmp_path / "games.csv").read_text().splitlines()) - 1
    assert f"{found['games']:,} of 1,000,000,000 games" in (tmp_path / "r.html").read_text()


@posix_only
def test_workers_do_not_outlive_a_killed_run(endless_run):
    process = endless_run(2)
    process.kill()
    assert process.communicate(timeout=60)[0] == ""  # the pipes close only when every worker has gone


def test_dask_gives_the_same_figures_though_a_worker_is_lost(outcome, high_card, bots, write):
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    dask = pytest.importorskip("dask")
    flags, built_in = [high_card, "--games", 100, "--bots", f"{bots}:DiesOnce"], [high_card, "--games", 300]
    fuse = write("", "fuse")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with dask.config.set(UNWATCHED), distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as workers:
        on_dask = [outcome(*each, "--cluster", workers.scheduler_address) for each in (flags, built_in)]
    assert not fuse.exists()
    assert on_dask == [outcome(*flags), outcome(*built_in)]


def test_a_cluster_that_does_not_answer_is_refused(cli, high_card, monkeypatch):
    pytest.importorskip("distributed", reason="needs the cluster extra")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert "No Dask scheduler answers" in cli("simulate", high_card, "--cluster", address, code=2).stderr


def test_a_missing_extra_is_named(cli, high_card, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in cli("simulate", high_card, "--cluster", "unused", code=2).stderr


def test_a_cluster_of_another_version_is_named_and_no_bot_is_blamed(cli, high_card, monkeypatch):
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    versions = distributed.Client.get_versions

    def older(client):
        found = versions(client)
        found["scheduler"]["packages"]["dask"] = "2020.1"
        return found

    monkeypatch.setattr(distributed.Client, "get_versions", older)
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as workers:
        told = cli("simulate", high_card, "--cluster", workers.scheduler_address, code=2).stderr
    assert "Its scheduler has dask 2020.1" in told


def test_all_workers_are_started_before_any_is_sent_the_rules(monkeypatch):
    """Sending waits for the worker where the rules do not fit the pipe."""
    pool, steps = local.Pool(3), []

    def start():
        steps.append("start")
        pool._processes[type("Pipe", (), {"send": lambda _, batch: steps.append(batch)})()] = None

    monkeypatch.setattr(pool, "_start", start)
    pool.send("rules")
    assert steps == ["start", "start", "start", "rules"]
