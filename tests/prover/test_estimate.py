"""The estimate and the restarts, which steer by measured and by counted work."""

from itertools import count
from types import SimpleNamespace

from wordsdb.basics.progress import silent
from wordsdb.prover import cell_order, estimate, restarts
from wordsdb.prover.branch_and_bound import BranchAndBound
from wordsdb.prover.plan import Plan
from wordsdb.prover.restarts import RestartPolicy
from wordsdb.prover.tasks import Job


def test_the_estimate_finds_the_cost_of_a_proof_with_restarts(make_words, make_domain, monkeypatch):
    """By this clock, each part takes a second."""
    monkeypatch.setattr(estimate, "time", SimpleNamespace(thread_time=count().__next__))
    monkeypatch.setattr(restarts, "MOST_EXPECTED", 0)
    monkeypatch.setattr(cell_order, "_MERGED_SHARES", (1, 1))
    domain = make_domain(make_words(0, "abcd", 150, longest=5), "2x3")
    plan, job, parts = Plan(domain, (((0, 1), (2, 3)),) * 6), Job(domain, 16 << 20), 0
    search = BranchAndBound(job.workspace.value, 20)
    search.parts = list(map(plan.board_class, plan.numbers))
    while search.parts:
        parts += 1
        list(search.search_part(search.parts.pop()))
    assert parts > 3 * len(plan.numbers)
    with job.runner(1, None) as runner:
        found = estimate.estimate(runner, job, plan, 20, 1000, silent)
    assert found.cpu_seconds_low < parts < found.cpu_seconds_high < 1.3 * found.cpu_seconds_low


def test_a_descent_is_skipped_if_earlier_ones_say_that_a_restart_is_cheaper():
    policy = RestartPolicy(fixed_work=1000, work_per_term=10)
    allowed = policy.allowed_work([100], term_count=1000)
    afresh = allowed / restarts.MOST_SPENT * restarts.MOST_EXPECTED
    policy.record([1.5], afresh / 2**6)
    assert policy.allowed_work([2.9], 1000) == allowed > 0
    assert policy.allowed_work([3.1], 1000) == policy.allowed_work([2.9, 2.9], 1000) == 0
    assert policy.allowed_work([3.1], term_count=10**6) > allowed
