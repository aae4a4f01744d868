"""hashcat and LibreOffice Calc."""

import hashlib
import os
import re
from pathlib import Path

import numpy as np
from common import agree, execute

PASSWORD = "cruller"


def hashcat() -> None:
    Path("words").write_text("\n".join([*(f"doughnut{n}" for n in range(3000)), PASSWORD]))
    fast = {0: "md5", 1400: "sha256", 1700: "sha512"}
    targets = {mode: hashlib.new(name, PASSWORD.encode()).hexdigest() for mode, name in fast.items()}
    for mode, target in targets.items():
        log = execute("hashcat", "-m", str(mode), "--potfile-disable", f"--session=s{os.getpid()}", target, "words")
        assert f"{target}:{PASSWORD}" in log and "self-test failed" not in log, log[-4000:]


def libreoffice() -> None:
    formulas = [
        "A{0}*B{0}+COS(A{0})",
        "SUM(A{0}:B{1})",
        "EXP(-A{0})*SQRT(B{0})+LN(B{0})",
        "STDEV(B{0}:B{1})",
        "POWER(B{0};A{0}/50)",
        "NORMSDIST(A{0}/40)",
        "PMT(B{0}/100;12;A{0})",
    ]
    rows = [[row / 9, row * 29 % 13 + 1, *("=" + f.format(row, row + 9) for f in formulas)] for row in range(1, 513)]
    rows += [[1, row] for row in range(1, 10)]
    Path("sheet.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    settings = {"UseOpenCL": "true", "OpenCLAllowList": "<it>//Cruller project//</it>"}
    items = "".join(
        '<item oor:path="/org.openoffice.Office.Common/Misc">'
        f'<prop oor:name="{name}"><value>{value}</value></prop></item>'
        for name, value in settings.items()
    )

    registry = f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'
    profile = Path("profile").absolute()
    (profile / "user").mkdir(parents=True)

    def calculate(how: str) -> np.ndarray:
        (profile / "user/registrymodifications.xcu").write_text(registry)
        # The last field has it evaluate formulas.
        evaluating = "--infilter=CSV:44,34,76,1,,1033,false,false,false,false,false,-1,true"
        command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", evaluating]
        forced = [] if how == "default" else [f"SC_FORCE_CALCULATION={how}"]
        execute("env", *forced, *command, "--convert-to", "csv", "--outdir", how, "sheet.csv")
        lines = next(Path(how).glob("*.csv")).read_text().splitlines()[:512]
        return np.array([[float(re.sub('[$",]', "", cell)) for cell in line.split(",")] for line in lines])

    # Calc times the device once, and keeps to the CPU if that is faster. This record makes a simulator win.
    calculate("default")
    times = profile / "cache/opencl_profile.xml"
    times.write_text(re.sub("<time>[^<]*", "<time>1", times.read_text(), count=1))
    wanted, statistics = calculate("core"), Path(os.environ["CRULLER_SIM_STATS"])
    statistics.write_text("")
    got = calculate("opencl")
    assert statistics.read_text().count("DynamicKernel") >= len(formulas), "Calc fell back on the CPU"
    for formula, column, reference in zip(formulas, got.T[2:], wanted.T[2:]):
        agree(formula, column, reference, 1e-12)
