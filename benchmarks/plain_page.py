"""The split calculator as a tutorial would write it, to measure against."""

import plotly.express as px
import streamlit as st

from infogain import Split

st.title("A plain page")
l0, l1, r0, r1 = (st.slider(key, 0, 50, start, key=key) for key, start in {"l0": 0, "l1": 4, "r0": 3, "r1": 1}.items())
split = Split([[l0, l1], [r0, r1]])
bits = [split.parent_entropy, *split.branch_entropies, split.conditional_entropy, split.gain]
st.plotly_chart(px.bar(x=["parent", "left", "right", "weighted", "gain"], y=bits, text_auto=".3f"))
