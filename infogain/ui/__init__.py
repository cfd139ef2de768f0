"""The parts that pages are built from. Only here, and in the pages, are Streamlit and Plotly used."""
