"""PNG and JPEG bytes to pixels, in ops that an export can carry."""

from typing import NamedTuple, Self

import tensorflow as tf

MAX_PIXELS = 110_000_000
# How much of a file's beginning is searched for its metadata.
_HEADER_BYTES = 2**17

_PNG_SIGNATURE = b"\x89PNG"
# Where a PNG's first chunk, IHDR, has the width and height, four big-endian bytes each, and the colour type.
_PNG_SIZE = slice(16, 24)
_PNG_COLOUR_TYPE = 25
_PNG_FIRST_TYPE_WITH_ALPHA = 4

_ORIENTATION_TAG = 0x0112
# The EXIF orientations that each step undoes, in the order of the steps.
_TRANSPOSED = [5, 6, 7, 8]
_MIRRORED = [2, 3, 6, 7]
_UPSIDE_DOWN = [3, 4, 7, 8]


class Decoding(NamedTuple):
    """The choices that change a picture's pixels, so that a model keeps those that it was trained with.

    Attributes:
        interpolation: A method of `tf.image.resize`.
        dct_method: That of `tf.io.decode_jpeg`.
    """

    interpolation: str
    dct_method: str

    @classmethod
    def as_pillow(cls, interpolation: str) -> Self:
        """What a pretrained network saw in its training. The fast DCT is a level off in the mean."""
        return cls(interpolation, "INTEGER_ACCURATE")


FAST = Decoding("area", "INTEGER_FAST")


def decoded(images: tf.Tensor, side: int, decoding: Decoding = FAST) -> tuple[tf.Tensor, tf.Tensor]:
    """`(batch, side, side, 3)` uint8, upright and on white; and whether each image could be read."""
    count = tf.size(images)
    rows = tf.range(count)

    @tf.autograph.experimental.do_not_convert
    def decode(row: tf.Tensor, content: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        return row, _pixels(content, side, decoding)

    # A decoder's error would fail the whole batch, and only tf.data can catch one within a graph.
    survivors = tf.data.Dataset.from_tensor_slices((rows, images)).map(decode).ignore_errors()
    # A black image comes last. It stands in for those that were dropped, and the batch is never empty.
    black = tf.data.Dataset.from_tensors((count, tf.zeros([side, side, 3], tf.uint8)))
    as_one_batch = survivors.concatenate(black).batch(tf.cast(count, tf.int64) + 1)
    surviving_rows, pixels = as_one_batch.get_single_element()

    index = tf.searchsorted(surviving_rows, rows)
    readable = tf.gather(surviving_rows, index) == rows
    index = tf.where(readable, index, tf.size(surviving_rows) - 1)
    return tf.gather(pixels, index), readable


def _pixels(content: tf.Tensor, side: int, decoding: Decoding) -> tf.Tensor:
    """One file as `(side, side, 3)` uint8. It fails on one that is broken, too large or of another kind."""
    header = tf.cast(tf.io.decode_raw(content, tf.uint8, fixed_length=_HEADER_BYTES), tf.int64)
    pixels = tf.cond(
        tf.io.is_jpeg(content),
        lambda: _jpeg_pixels(content, side, decoding),
        lambda: _png_pixels(content, header, side, decoding),
    )
    pixels = _upright(pixels, _orientation(header))
    return tf.ensure_shape(tf.saturate_cast(tf.round(pixels), tf.uint8), [side, side, 3])


def _jpeg_pixels(content: tf.Tensor, side: int, decoding: Decoding) -> tf.Tensor:
    height, width, _ = tf.unstack(tf.image.extract_jpeg_shape(content))
    content = _emptied_if_too_large(content, height, width)
    image = tf.io.decode_jpeg(content, channels=3, dct_method=decoding.dct_method)
    return _resized(image, side, decoding)


def _png_pixels(content: tf.Tensor, header: tf.Tensor, side: int, decoding: Decoding) -> tf.Tensor:
    size_bytes = tf.reshape(header[_PNG_SIZE], [2, 4])
    width, height = tf.unstack(tf.reduce_sum(size_bytes * [2**24, 2**16, 2**8, 1], axis=1))
    # The decoder takes GIF and BMP too, of any size.
    is_png = tf.strings.substr(content, 0, len(_PNG_SIGNATURE)) == _PNG_SIGNATURE
    content = tf.where(is_png, _emptied_if_too_large(content, height, width), "")
    image = tf.io.decode_png(content, channels=4)

    # Below 8 bits a pixel, the decoder gives an opaque picture an alpha near 0.
    has_alpha = header[_PNG_COLOUR_TYPE] >= _PNG_FIRST_TYPE_WITH_ALPHA
    has_transparent_colours = tf.size(_ends_of(b"tRNS", header)) > 0
    is_opaque = ~(has_alpha | has_transparent_colours)
    alpha = tf.maximum(image[..., 3:], 255 * tf.cast(is_opaque, tf.uint8))
    # Laid on white in 16-bit integers, which take half the memory of floats at the full size.
    ink = tf.cast(255 - image[..., :3], tf.uint16) * tf.cast(alpha, tf.uint16)
    return 255 - _resized(ink, side, decoding) / 255


def _emptied_if_too_large(content: tf.Tensor, height: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
    """The decoder then fails before it takes the memory."""
    fits = tf.cast(height, tf.float32) * tf.cast(width, tf.float32) <= MAX_PIXELS
    return tf.where(fits, content, "")


def _resized(image: tf.Tensor, side: int, decoding: Decoding) -> tf.Tensor:
    """With antialiasing the filters are Pillow's."""
    return tf.cast(tf.image.resize(image, [side, side], decoding.interpolation, antialias=True), tf.float32)


def _upright(pixels: tf.Tensor, orientation: tf.Tensor) -> tf.Tensor:
    """Square `pixels`, turned as their EXIF orientation says."""
    pixels = tf.where(tf.reduce_any(orientation == _TRANSPOSED), tf.transpose(pixels, [1, 0, 2]), pixels)
    pixels = tf.where(tf.reduce_any(orientation == _MIRRORED), pixels[:, ::-1], pixels)
    return tf.where(tf.reduce_any(orientation == _UPSIDE_DOWN), pixels[::-1], pixels)


def _orientation(header: tf.Tensor) -> tf.Tensor:
    """EXIF's orientation, or 0. Its TIFF block follows `Exif\\0\\0` in a JPEG and `eXIf` in a PNG."""
    last_byte = _HEADER_BYTES - 1
    blocks = tf.concat([_ends_of(b"Exif\0\0", header), _ends_of(b"eXIf", header), [last_byte]], axis=0)
    block = blocks[0]
    is_little_endian = header[block] == ord("I")

    def read_integers(offsets: tf.Tensor, size: int) -> tf.Tensor:
        """The unsigned integers of `size` bytes at these offsets in the block."""
        indices = block + offsets[..., None] + tf.range(size, dtype=tf.int64)
        digits = tf.gather(header, tf.minimum(indices, last_byte))
        lowest_first = tf.where(is_little_endian, digits, digits[..., ::-1])
        return tf.reduce_sum(lowest_first * [256**power for power in range(size)], axis=-1)

    # Byte 4 points to the directory: a count of 2 bytes, and then entries of 12.
    directory = read_integers(tf.constant(4, tf.int64), size=4)
    entries = directory + 2 + 12 * tf.range(read_integers(directory, size=2))
    # An entry has its tag first, and a short value at byte 8.
    tags = read_integers(entries, size=2)
    values = read_integers(entries + 8, size=2)
    orientations = tf.boolean_mask(values, tags == _ORIENTATION_TAG)
    return tf.concat([orientations, [0]], axis=0)[0]


def _ends_of(mark: bytes, header: tf.Tensor) -> tf.Tensor:
    """The index just after each occurrence of `mark` in `header`."""
    byte_matches = [header[offset : offset - len(mark)] == byte for offset, byte in enumerate(mark)]
    starts = tf.where(tf.reduce_all(byte_matches, axis=0))[:, 0]
    return starts + len(mark)
