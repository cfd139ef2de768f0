"""Start-up, and everything that touches Streamlit's insides."""
