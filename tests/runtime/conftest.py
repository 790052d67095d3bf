from tests.doubles.fixtures import doubles, doubles_folder  # noqa: F401
