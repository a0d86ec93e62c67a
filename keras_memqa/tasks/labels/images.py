"""PNG and JPEG bytes to pixels, in ops that an export can carry."""

import tensorflow as tf

MAX_PIXELS = 110_000_000
_HEADER_BYTES = 2**17
_ORIENTATION_TAG = 0x0112


def decoded(images: tf.Tensor, side: int) -> tuple[tf.Tensor, tf.Tensor]:
    """`(batch, side, side, 3)` uint8, upright and on white; and whether each image could be read."""
    # A decoder's error would fail the whole batch, and only tf.data can catch one within a graph.
    numbered = tf.data.Dataset.from_tensor_slices((tf.range(tf.size(images)), images))
    read = numbered.map(
        tf.autograph.experimental.do_not_convert(lambda row, data: (row, _pixels(data, side)))
    )
    spare = tf.data.Dataset.from_tensors((tf.size(images), tf.zeros([side, side, 3], tf.uint8)))
    count = tf.size(images, tf.int64) + 1
    rows, pixels = read.ignore_errors().concatenate(spare).batch(count).get_single_element()
    place = tf.searchsorted(rows, tf.range(tf.size(images)))
    found = tf.gather(rows, place) == tf.range(tf.size(images))
    return tf.gather(pixels, tf.where(found, place, tf.size(rows) - 1)), found


def _pixels(data: tf.Tensor, side: int) -> tf.Tensor:
    head = tf.cast(tf.io.decode_raw(data, tf.uint8, fixed_length=_HEADER_BYTES), tf.int64)

    def within_limit(height: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
        small = tf.cast(height, tf.float32) * tf.cast(width, tf.float32) <= MAX_PIXELS
        return tf.where(small, data, "")

    def jpeg() -> tf.Tensor:
        height, width, _ = tf.unstack(tf.image.extract_jpeg_shape(data))
        return _resized(tf.io.decode_jpeg(within_limit(height, width), channels=3), side)

    def png() -> tf.Tensor:
        size = tf.reduce_sum(tf.reshape(head[16:24], [2, 4]) * [2**24, 2**16, 2**8, 1], axis=1)
        is_png = tf.strings.substr(data, 0, 4) == b"\x89PNG"  # the decoder takes GIF and BMP too, of any size
        image = tf.io.decode_png(tf.where(is_png, within_limit(size[0], size[1]), ""), channels=4)
        # Below 8 bits a pixel, the decoder gives an opaque picture an alpha near 0.
        opaque = (head[25] < 4) & (tf.size(_after(head, b"tRNS")) == 0)
        alpha = tf.maximum(image[..., 3:], 255 * tf.cast(opaque, tf.uint8))
        ink = tf.cast(255 - image[..., :3], tf.uint16) * tf.cast(alpha, tf.uint16)
        return 255 - _resized(ink, side) / 255

    pixels, turn = tf.cond(tf.io.is_jpeg(data), jpeg, png), _orientation(head)
    pixels = tf.where(turn >= 5, tf.transpose(pixels, [1, 0, 2]), pixels)
    pixels = tf.where(tf.reduce_any(turn == [2, 3, 6, 7]), pixels[:, ::-1], pixels)
    pixels = tf.where(tf.reduce_any(turn == [3, 4, 7, 8]), pixels[::-1], pixels)
    return tf.ensure_shape(tf.saturate_cast(tf.round(pixels), tf.uint8), [side, side, 3])


def _resized(image: tf.Tensor, side: int) -> tf.Tensor:
    return tf.raw_ops.ResizeArea(images=image[None], size=[side, side])[0]


def _after(head: tf.Tensor, mark: bytes) -> tf.Tensor:
    """Where each occurrence of these bytes ends."""
    found = tf.reduce_all([head[at : at - len(mark)] == byte for at, byte in enumerate(mark)], axis=0)
    return tf.where(found)[:, 0] + len(mark)


def _orientation(head: tf.Tensor) -> tf.Tensor:
    """EXIF's orientation, 1 to 8, or 0. Its TIFF block follows `Exif\\0\\0` in a JPEG and `eXIf` in a PNG."""
    start = tf.concat([_after(head, b"Exif\0\0"), _after(head, b"eXIf"), [_HEADER_BYTES]], axis=0)[0]

    def whole(places: tf.Tensor, size: int) -> tf.Tensor:
        digits = tf.gather(
            head, tf.minimum(start + places[..., None] + tf.range(size, dtype=tf.int64), _HEADER_BYTES - 1)
        )
        little_endian = head[tf.minimum(start, _HEADER_BYTES - 1)] == ord("I")
        return tf.reduce_sum(
            tf.where(little_endian, digits, digits[..., ::-1]) * [256**n for n in range(size)], -1
        )

    directory = whole(tf.constant(4, tf.int64), 4)
    entries = directory + 2 + 12 * tf.range(whole(directory, 2))
    values = tf.boolean_mask(whole(entries + 8, 2), whole(entries, 2) == _ORIENTATION_TAG)
    return tf.concat([tf.where(values <= 8, values, 0), [0]], axis=0)[0]
