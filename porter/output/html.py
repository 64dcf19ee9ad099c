"""The report's page."""

from porter.output.report_data import Report
from porter.resources import TEMPLATES


def render_page(report: Report) -> str:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    return environment.get_template("index.html").render(report=report)
