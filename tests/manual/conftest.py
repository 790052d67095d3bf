from tests.doubles.fixtures import doubles_folder  # noqa: F401
