"""Downloading pretrained weights from the Hugging Face hub."""

from pathlib import Path

from mmuw.errors import UserError, summarize_error


def download_timm_weights(name: str) -> Path:
    """Return the cached `model.safetensors` of `timm/NAME`. The first call downloads it, with a progress bar."""
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(f"timm/{name}", "model.safetensors"))
    except Exception as error:  # the client raises its HTTP library's errors as well as its own
        raise UserError(
            f"Could not download timm/{name} from huggingface.co ({summarize_error(error)}).\n"
            "Run the command once with a network connection; later runs work offline."
        ) from None
