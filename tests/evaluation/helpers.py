import numpy as np

from tests.helpers import build_dataset, build_detections


def generate_noisy_results(seed, box_error=4.0):
    """Return a fixed data set of 40 images, and detections whose noise, in pixels, depends on `seed`."""
    data_generator, noise_generator = np.random.default_rng(0), np.random.default_rng(seed)
    images, detections = [], []
    for box_count in data_generator.integers(0, 9, 40):
        corners = data_generator.uniform(0, 900, (box_count, 2))
        labels = data_generator.integers(0, 3, box_count)
        boxes = np.hstack([corners, corners + data_generator.uniform(20, 90, (box_count, 2))])
        images.append(np.column_stack([boxes, labels]).tolist())
        indices = noise_generator.integers(0, max(box_count, 1), 2 * box_count)
        noisy_labels = np.where(noise_generator.random(len(indices)) < 0.8, labels[indices], 0)
        noisy_boxes = boxes[indices] + noise_generator.normal(0, box_error, (len(indices), 4))
        confidences = noise_generator.random(len(indices))
        detections.append(build_detections(np.column_stack([noisy_boxes, confidences, noisy_labels])))
    return build_dataset(images, "abc"), detections
