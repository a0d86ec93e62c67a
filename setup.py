"""pyproject.toml describes the package. Only this can both find its packages and add one from elsewhere."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages(include=["keras_memqa*"]), "keras_memqa.saved_models"],
    package_dir={"keras_memqa": "keras_memqa", "keras_memqa.saved_models": "saved_models"},
)
