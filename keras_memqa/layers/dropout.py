import keras
from keras import ops

from keras_memqa.layers._common import Tensor

# The odd constants of MurmurHash3's finalizer, and the golden ratio's, as signed 32-bit numbers.
_SHIFTS_AND_FACTORS = [(16, -2048144789), (13, -1028477387)]
_STRIDE = -1640531527


@keras.saving.register_keras_serializable(package="keras_memqa")
class Dropout(keras.layers.Dropout):
    """`keras.layers.Dropout`, which draws one number for each vector and hashes it for each entry.

    Under XLA on a CPU, drawing a number for each entry of the facts took a fifth of a training step.
    """

    def call(self, inputs: Tensor, training: bool = False) -> Tensor:
        if not training or not 0 < self.rate < 1 or self.noise_shape is not None:
            return super().call(inputs, training=training)
        seeds = keras.random.randint((*ops.shape(inputs)[:-1], 1), 0, 2**31 - 1, seed=self.seed_generator)
        bits = seeds + ops.arange(inputs.shape[-1], dtype="int32") * _STRIDE
        for shift, factor in _SHIFTS_AND_FACTORS:
            high_bits = ops.bitwise_and(ops.right_shift(bits, shift), 2 ** (32 - shift) - 1)
            bits = ops.bitwise_xor(bits, high_bits) * factor
        is_kept = bits >= int(self.rate * 2**32) - 2**31
        return ops.where(is_kept, inputs / (1 - self.rate), ops.zeros_like(inputs))
