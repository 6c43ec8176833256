from click.testing import CliRunner

from benchmarks.visits.__main__ import main


def test_the_visits_benchmark_shows_that_routes_save_most_visits():
    result = CliRunner().invoke(main, ["conejos", "--matches", "3"], catch_exceptions=False)
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in result.output.splitlines()[2:]]
    assert [row[:2] for row in rows] == [["conejos", "2"], ["conejos", "4"]]
    assert all(10 < float(row[4].rstrip("%")) < 50 for row in rows)
