"""The HTTP API. A POST request is one action; its response follows the write to disk, and includes the new state."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field, FiniteFloat

from mmuw.apis.review_dataset import DatasetSession
from mmuw.apis.review_session import JsonObject, ReviewSession
from mmuw.apis.review_survey import SurveySession, TrackOperation
from mmuw.fileio.images import encode_jpeg
from mmuw.review.track_images import render_track_clip, render_track_crop, select_filmstrip
from mmuw.survey.review_decisions import LabelledBox

MAX_EXTRA_CANDIDATE_COUNT = 100
_IMAGE_HEADERS = {"Cache-Control": "private, max-age=86400"}  # the token in the URL changes with every start

Index = Annotated[int, Field(ge=0, lt=2**62)]


class ActionRequest(BaseModel):
    revision: int  # the latest that the client has seen


class BoxModel(BaseModel):
    class_name: str
    xyxy: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]


class FrameRequest(ActionRequest):
    boxes: list[BoxModel]
    confirm: bool = False
    class_name: str | None = None

    def list_boxes(self) -> list[LabelledBox]:
        return [LabelledBox(box.class_name, box.xyxy) for box in self.boxes]


class TrackReference(BaseModel):
    transect: Index
    id: Index


class TracksRequest(ActionRequest):
    operation: TrackOperation
    tracks: list[TrackReference] = Field(min_length=1)
    class_name: str | None = None
    frame: Index | None = None


def create_router(session: ReviewSession) -> APIRouter:
    router = APIRouter()

    @router.get("/state")
    def get_state() -> Response:
        return _run_query(session, session.describe_state)

    @router.post("/undo")
    def undo_action(request: ActionRequest) -> Response:
        return _run_action(session, lambda: session.revert_action(request.revision))

    @router.post("/redo")
    def redo_action(request: ActionRequest) -> Response:
        return _run_action(session, lambda: session.revert_action(request.revision, is_redo=True))

    if isinstance(session, DatasetSession):
        _add_dataset_routes(router, session)
    if isinstance(session, SurveySession):
        _add_track_routes(router, session)
        _add_frame_routes(router, session)
    return router


def _run_query(session: ReviewSession, query: Callable[[], Any]) -> Response:
    with session.lock:
        return JSONResponse(query())


def _run_action(session: ReviewSession, action: Callable[[], JsonObject]) -> Response:
    return _run_query(session, lambda: action() | {"state": session.describe_state()})


def _create_image_response(content: bytes, media_type: str = "image/jpeg") -> Response:
    return Response(content, media_type=media_type, headers=_IMAGE_HEADERS)


def _add_dataset_routes(router: APIRouter, session: DatasetSession) -> None:
    @router.get("/images")
    def list_images() -> Response:
        return _run_query(session, lambda: {"images": session.list_images()})

    @router.get("/images/{index}")
    def get_image_boxes(index: Index) -> Response:
        return _run_query(session, lambda: session.describe_image(index))

    @router.get("/images/{index}/image")
    def get_image_pixels(index: Index) -> Response:
        return _create_image_response(encode_jpeg(session.read_pixels(index)))

    @router.post("/images/{index}")
    def save_image(index: Index, request: FrameRequest) -> Response:
        boxes = request.list_boxes()
        return _run_action(session, lambda: session.save_image(request.revision, index, boxes, request.confirm))


def _add_track_routes(router: APIRouter, session: SurveySession) -> None:
    track_path = "/transects/{transect}/tracks/{track_id}"

    @router.get("/tracks")
    def list_tracks() -> Response:
        return _run_query(session, lambda: {"tracks": session.list_tracks()})

    @router.post("/tracks")
    def change_tracks(request: TracksRequest) -> Response:
        tracks = [(track.transect, track.id) for track in request.tracks]
        arguments = request.revision, request.operation, tracks, request.class_name, request.frame
        return _run_action(session, lambda: session.change_tracks(*arguments))

    @router.get(track_path)
    def get_track(transect: Index, track_id: Index) -> Response:
        boxes, times = session.get_transect(transect).get_track_boxes(track_id)
        pairs = zip(boxes.timeline_index.tolist(), boxes.xyxy.tolist(), strict=True)
        filmstrip = [{"frame": int(boxes.timeline_index[row]), "time_s": times[row]} for row in select_filmstrip(times)]
        return JSONResponse(
            {"filmstrip": filmstrip, "boxes": [{"frame": frame, "xyxy": xyxy} for frame, xyxy in pairs]}
        )

    @router.get(track_path + "/thumbnail")
    def get_thumbnail(transect: Index, track_id: Index) -> Response:
        return _create_image_response(render_track_crop(session.get_transect(transect), track_id))

    @router.get(track_path + "/crops/{frame}")
    def get_crop(transect: Index, track_id: Index, frame: Index) -> Response:
        return _create_image_response(render_track_crop(session.get_transect(transect), track_id, frame))

    @router.get(track_path + "/clip")
    def get_clip(transect: Index, track_id: Index) -> Response:
        return _create_image_response(render_track_clip(session.get_transect(transect), track_id), "image/webp")


def _add_frame_routes(router: APIRouter, session: SurveySession) -> None:
    frame_path = "/transects/{transect}/frames/{frame}"

    @router.get("/counts")
    def list_counts(transect: Index | None = None) -> Response:
        return _run_query(session, lambda: {"counts": session.list_counts(transect)})

    @router.post("/tables")
    def write_tables() -> Response:
        return _run_action(session, lambda: {"description": f"Wrote the tables in {session.write_tables()}"})

    @router.get("/transects/{transect}/candidates")
    def list_candidates(
        transect: Index, class_name: str, extra: Annotated[int, Query(ge=0, le=MAX_EXTRA_CANDIDATE_COUNT)] = 0
    ) -> Response:
        return _run_query(session, lambda: session.get_transect(transect).describe_candidates(class_name, extra))

    @router.get(frame_path)
    def get_frame_boxes(transect: Index, frame: Index) -> Response:
        return _run_query(session, lambda: session.get_transect(transect).describe_frame(frame))

    @router.get(frame_path + "/image")
    def get_frame_pixels(transect: Index, frame: Index, size: Annotated[int | None, Query(ge=32)] = None) -> Response:
        _, image = session.get_transect(transect).read_pixels([frame], size)
        return _create_image_response(encode_jpeg(image))

    @router.post(frame_path)
    def save_frame(transect: Index, frame: Index, request: FrameRequest) -> Response:
        arguments = request.revision, transect, frame, request.list_boxes(), request.confirm, request.class_name
        return _run_action(session, lambda: session.save_frame(*arguments))
