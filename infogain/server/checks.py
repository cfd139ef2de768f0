"""At start-up, real objects of Streamlit's are checked for each private attribute that this folder uses."""

from inspect import unwrap
from typing import Any

from streamlit.cursor import RunningCursor
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import Page
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.runtime.scriptrunner_utils.script_run_context import FragmentThreadState
from streamlit.runtime.session_manager import SessionClient
from streamlit.runtime.state import SafeSessionState

from infogain.server.insides import InsidesChanged, need


class _Nobody(SessionClient):
    def write_forward_msg(self, msg: object) -> None:
        pass


def check_insides() -> None:
    runtime: Any = Runtime.instance()
    need(runtime, "_session_mgr._session_storage._cache.expire", "uploaded_file_mgr.file_storage")
    name = runtime.connect_session(_Nobody(), {})
    try:
        session = runtime._session_mgr.get_session_info(name).session
        need(session, "_session_state._new_widget_state", "_session_state.is_new_state_value")
        need(session, "_call_soon_on_event_loop", "_event_loop", "_scriptrunner")
        need(session, "_handle_scriptrunner_event_on_event_loop")
        state = SafeSessionState(session._session_state, print)
        run = ScriptRunContext(name, print, "", state, runtime.uploaded_file_mgr, "", {}, None, None)  # type: ignore[arg-type]
        need(run, "session_state._state", "shared.widget_ids_this_run._data")
    finally:
        runtime.close_session(name)
    need(DeltaGenerator, "_active_dg", "_cursor")
    need(RunningCursor(0), "_advance", "reset", "root_container", "parent_path", "index")
    if "_can_be_called" not in unwrap(Page.run).__code__.co_names:  # A Page can be made only during a run.
        raise InsidesChanged("Page._can_be_called")
    need(FragmentThreadState(), "active_script_hash")
