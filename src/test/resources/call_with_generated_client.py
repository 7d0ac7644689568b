"""Calls the server at the given URL through a client generated as dumbo_client, a line a call."""

import io
import sys

from dumbo_client import Client
from dumbo_client.api.default import solve, trace
from dumbo_client.models import Form, MultipartForm, Request
from dumbo_client.types import File


def main(url: str, large: str, never: str) -> None:
    client = Client(url, raise_on_unexpected_status=True)
    rows = large.split()
    file = File(io.BytesIO(large.encode()), "input.txt")
    for body in (
        Request(grid=large),
        Request(grid=rows),
        Request(grid=[[int(cell) for cell in row] for row in rows]),
        Form(grid=large),
        MultipartForm(file=file),
    ):
        solution = solve.sync(client=client, body=body, steps=10)
        print(solution.part1, solution.part2, solution.outcome)

    solution = solve.sync(client=client, body=Request(grid=never), part1=1, part2="never")
    check = solution.check
    print(solution.part2, solution.cycle.length, check.part1.verdict, check.part2.claimed)

    check = solve.sync(client=client, body=Request(grid=large, part2=95, output="1656")).check
    print(check.part1.verdict, check.part2.claimed, check.mistakes[0].code)

    print(solve.sync(client=client, body=Request(grid=large, max_steps=5)).searched.stopped_by)
    print(trace.sync(client=client, body=Request(grid=large, from_=195)).frames[0].total_flashes)
    problem = solve.sync(client=client, body=Request(grid="12\n3x"))
    print(problem.code, problem.line)


main(*sys.argv[1:])
