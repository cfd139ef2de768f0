"""Counting, fast. It finds each attribute's best question and makes its Split, and scores nothing."""

from infogain.core.fast.candidates import Candidates, best_questions

__all__ = ["Candidates", "best_questions"]
