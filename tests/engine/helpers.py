from mmuw.datasets.image_dataset import read_config_dataset
from mmuw.engine.config_builder import build_training_config
from mmuw.engine.config_loader import read_config
from mmuw.engine.options import TrainingOptions


def build_config(name, source, **values):
    """The complete config of a run without pretrained weights."""
    options = TrainingOptions(name, source, pretrained="none", **values)
    data_config = dict(source=str(source))
    return build_training_config(
        read_config(name, options.overrides), read_config_dataset(data_config), data_config, options
    )
