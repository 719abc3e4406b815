"""Stop ends the server's work, and not only the page's wait."""


def test_dropping_the_request_ends_the_search_for_one_puzzle(served):
    served.ask("puzzles", seed=1)  # loads the kernels, which cannot be stopped
    request = served.send(served.home + "puzzles", {"min_words": 3000, "seconds": 60})
    started = served.process.cpu_times().user
    served.wait_until(lambda: served.process.cpu_times().user > started + 1)
    request.close()
    served.wait_until(lambda: served.process.cpu_percent(0.3) == 0)
    assert served.process.cpu_times().user < started + 10
