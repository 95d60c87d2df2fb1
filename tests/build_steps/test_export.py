import socket

import pytest

from ordeal.refusal import Refused
from ordeal_web.serve import FILE_LIST, copy_site, serve
from sitebuild.trees import read_tree, write_tree


def site_of(folder, files):
    write_tree(folder, files | {FILE_LIST: "\n".join([*files, FILE_LIST]).encode()})
    return folder


def test_an_export_replaces_an_earlier_one_and_leaves_other_files(tmp_path):
    out = tmp_path / "out"
    write_tree(out, {"CNAME": b"mine", "assets/map.png": b"mine"})
    copy_site(site_of(tmp_path / "a", {"index.html": b"a", "assets/a.zip": b"a"}), out)
    newer = site_of(tmp_path / "b", {"index.html": b"b", "assets/b.zip": b"b"})
    copy_site(newer, out)
    assert read_tree(out) == read_tree(newer) | {"CNAME": b"mine", "assets/map.png": b"mine"}


def test_an_export_refuses_to_overwrite_someone_elses_page(tmp_path):
    write_tree(tmp_path / "out", {"index.html": b"my blog"})
    with pytest.raises(Refused, match=r"already has index\.html"):
        copy_site(site_of(tmp_path / "a", {"index.html": b"a", "assets/a.zip": b"a"}), tmp_path / "out")
    assert read_tree(tmp_path / "out") == {"index.html": b"my blog"}


def test_an_edited_file_list_cannot_remove_files_outside_the_folder(tmp_path):
    write_tree(tmp_path, {"notes.txt": b"mine", f"out/{FILE_LIST}": f"../notes.txt\n{FILE_LIST}".encode()})
    copy_site(site_of(tmp_path / "a", {"index.html": b"a"}), tmp_path / "out")
    assert (tmp_path / "notes.txt").exists()


def test_an_export_onto_a_file_is_refused(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(Refused, match="Can't write the site"):
        copy_site(site_of(tmp_path / "a", {"index.html": b"a"}), tmp_path / "out")


def test_a_port_in_use_is_refused_by_name(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Refused, match=f"port {port}"):
            serve(tmp_path, "127.0.0.1", port)
