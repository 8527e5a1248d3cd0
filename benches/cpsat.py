"""Target Sudoku by OR-Tools CP-SAT on one thread: the benchmark's peer, and an oracle for tests.

Reads a grid on each line. Writes its highest score, or -1, and the seconds spent in the solver.
"""

import sys
from itertools import product

from ortools.sat.python import cp_model


def highest(grid: str) -> tuple[int, float]:
    model = cp_model.CpModel()
    groups: dict[tuple, list] = {}
    points = []
    for row, column, digit in product(range(9), range(9), range(1, 10)):
        chosen = model.new_bool_var("")
        box = (row // 3, column // 3)
        for group in ("cell", row, column), ("row", row, digit), ("column", column, digit), ("box", box, digit):
            groups.setdefault(group, []).append(chosen)
        if grid[row * 9 + column] == str(digit):
            model.add(chosen == 1)
        points.append(chosen * digit * (6 + min(row, column, 8 - row, 8 - column)))
    for group in groups.values():
        model.add_exactly_one(group)
    model.maximize(sum(points))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # Puts the exactly-one constraints into the linear relaxation, without which it is far slower.
    solver.parameters.linearization_level = 2
    status = solver.solve(model)
    assert status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), solver.status_name(status)
    return round(solver.objective_value) if status == cp_model.OPTIMAL else -1, solver.wall_time


for line in sys.stdin:
    print(*highest(line), sep="\t")
