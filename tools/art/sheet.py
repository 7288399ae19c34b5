"""A contact sheet of all the art, for looking at."""

from PIL import Image, ImageDraw, ImageOps

from tools.art.sources import CHARACTERS, Art, Colour, Pixels


def render(frame: Pixels, palette: list[Colour]) -> Image.Image:
    colours = [colour.rgb + b"\xff" for colour in palette] + [bytes(4)]
    data = b"".join(colours[index] for row in frame for index in row)
    return Image.frombytes("RGBA", (len(frame[0]), len(frame)), data)


def contact_sheet(art: Art, width: int = 260, zoom: int = 4) -> Image.Image:
    """Draw every frame and glyph enlarged: colour on the left, grey scale on the right."""
    groups = [
        (picture.name, picture.frames) for pictures in art.pictures.values() for picture in pictures
    ]
    for name, font in ("font", art.font), ("large_font", art.large_font):
        groups.append((name, [font[character] for character in CHARACTERS if font[character][0]]))
    gap = 4
    x, y, bottom = gap, gap, 0
    labels: list[tuple[str, int, int]] = []
    placed: list[tuple[Pixels, int, int]] = []
    for name, frames in groups:
        if x > gap and x + sum(len(frame[0]) + 1 for frame in frames) > width:
            x, y = gap, bottom + gap + 1
        labels.append((name, x, y))
        for frame in frames:
            if x > gap and x + len(frame[0]) > width:
                x, y = gap, bottom + 1
            placed.append((frame, x, y))
            x += len(frame[0]) + 1
            bottom = max(bottom, y + len(frame))
        x += gap
    sheet = Image.new("RGB", (width, bottom + gap), "#586070")
    for frame, x, y in placed:
        image = render(frame, art.palette)
        sheet.paste(image, (x, y), image)
    sheet = sheet.resize((sheet.width * zoom, sheet.height * zoom), Image.Resampling.NEAREST)
    for name, x, y in labels:
        ImageDraw.Draw(sheet).text((x * zoom, y * zoom - 13), name, "white")
    both = Image.new("RGB", (sheet.width * 2, sheet.height))
    both.paste(sheet, (0, 0))
    both.paste(ImageOps.grayscale(sheet), (sheet.width, 0))
    return both
