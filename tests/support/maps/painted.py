"""Pictures of maps, painted for the tests with geometry of their own."""

from io import BytesIO
from math import cos, pi, sin, sqrt

from PIL import Image, ImageDraw

LANDS = ((196, 206, 142), (106, 152, 98), (182, 160, 128), (122, 170, 200), (226, 204, 140))
RIVER = (47, 102, 144)


def saved(picture, format="PNG", **options):
    picture.save(content := BytesIO(), format, **options)
    return content.getvalue()


class Painted:
    """A painted grid, whose cells count from (0, 0). `size` is a square's side, or a hex's centre to corner."""

    def __init__(self, shape="flat", columns=8, rows=6, size=30.0, margin=0, raised=False):
        self.shape, self.columns, self.rows, self.size = shape, columns, rows, size
        self.margin, self.raised = margin, raised
        self.cells = [(column, row) for column in range(columns) for row in range(rows)]
        across, down = zip(*(corner for cell in self.cells for corner in self.corners(cell)), strict=True)
        self.width, self.height = round(max(across) + margin), round(max(down) + margin)
        self.box = (margin / self.width, margin / self.height, max(across) / self.width, max(down) / self.height)

    def centre(self, cell):
        line, place = cell[::-1] if self.shape == "pointy" else cell
        out, along = 1 + 1.5 * line, sqrt(3) * (place + 0.5 + (line + self.raised) % 2 / 2)
        x, y = {"flat": (out, along), "pointy": (along, out), "square": (cell[0] + 0.5, cell[1] + 0.5)}[self.shape]
        return self.margin + x * self.size, self.margin + y * self.size

    def corners(self, cell):
        sides, turn, reach = {"flat": (6, 0, 1), "pointy": (6, 0.5, 1), "square": (4, 0.5, sqrt(0.5))}[self.shape]
        (x, y), angles = self.centre(cell), [(side + turn) * 2 * pi / sides for side in range(sides)]
        return [(x + cos(angle) * reach * self.size, y + sin(angle) * reach * self.size) for angle in angles]

    def colour(self, cell):
        """A cell's colour, unlike that of any cell near it."""
        return 30 + cell[0] % 6 * 40, 30 + cell[1] % 6 * 40, 128

    def picture(self, colour=None):
        picture = Image.new("RGB", (self.width, self.height), "white")
        pen = ImageDraw.Draw(picture)
        for cell in self.cells:
            pen.polygon(self.corners(cell), fill=(colour or self.colour)(cell), outline="#333")
        return picture

    def country(self):
        """Something like what a GM would bring, with a river that crosses the grid."""
        picture = self.picture(lambda cell: LANDS[(cell[0] // 3 + cell[1] // 2 * 2) % len(LANDS)])
        river = [(x, self.height * (0.5 + 0.25 * sin(x / self.width * 7))) for x in range(0, self.width, 4)]
        ImageDraw.Draw(picture).line(river, fill=RIVER, width=round(self.size / 6), joint="curve")
        return picture


def grey(mode, value, format, **options):
    Image.new(mode, (64, 64), value).save(content := BytesIO(), format, **options)
    return content.getvalue()


MID_GREY = {
    "16 bits": grey("I;16", 100 * 257, "PNG"),
    "16 bits, big-endian": grey("I;16B", 100 * 257, "TIFF"),
    "32 bits": grey("I", 100 * 257, "TIFF"),
    "fractions": grey("F", 100 / 255, "TIFF"),
    "ink": grey("CMYK", (0, 0, 0, 155), "JPEG"),
    "Lab": grey("LAB", (108, 128, 128), "TIFF"),
    "grey and alpha": grey("LA", (100, 255), "PNG"),
    "a palette": grey("L", 100, "GIF"),
    "a bitmap": grey("RGB", (100, 100, 100), "BMP"),
    "AVIF": grey("RGB", (100, 100, 100), "AVIF"),
}
