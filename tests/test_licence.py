"""What porter copies into a user's tree says that it may be kept there."""

from helpers import KERNEL, ROOT, port


def test_each_support_file_names_its_licence():
    files = [path.read_bytes() for path in (ROOT / "templates/support").rglob("*.*")]
    files.append(port(KERNEL, keep_cuda=True).files["porter_support/cuda_to_hip.h"])
    assert all(b"SPDX-License-Identifier: MIT-0" in data.splitlines()[0] for data in files)
