import numpy as np

from mmuw.datasets.anchors import cluster_anchors, compute_mean_best_iou
from tests.helpers import run_cli


def test_anchors_recover_the_cluster_centres():
    centres = np.array([(10, 10), (20, 60), (120, 80)])
    sizes = np.repeat(centres, 200, 0) * np.random.default_rng(0).uniform(0.9, 1.1, (600, 2))
    assert np.allclose(cluster_anchors(sizes, 3), centres, rtol=0.03)
    assert compute_mean_best_iou(np.array([[10.0, 10], [5, 10]]), centres) == 0.75


def test_nine_anchors_fit_urpc_as_well_as_the_papers(real_data):
    result = run_cli("anchors", real_data / "urpc_labels", "-k", 9, "--json").json()
    assert len(result["anchors"]) == 9 and result["mean_iou"] >= 0.79
