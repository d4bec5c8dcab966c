from support.ecc import Ecc, every_ecc_build
from support.jobs import check_as_job


@every_ecc_build
def test_each_long_call_gives_the_blocking_result_within_the_slice_limit(config):
    ecc, message = Ecc(config), b"a message " * 30
    curve, point_size, d = ecc.curve, ecc.point_size, ecc.curve.n // 3
    key, text, drbg = ecc.scalar(d), (message, len(message)), bytearray(80)
    whole = curve.public_key(d), point_size
    short = curve.compress(curve.multiply(curve.generator, 77)), 1 + curve.field_size
    ecc.machine.call("pbc_drbg_seed", drbg, bytes(16), 16)
    for call in [
        ("pbc_ecc_generate", curve.scalar_size + point_size, drbg),
        ("pbc_ecc_public_key", point_size, key),
        ("pbc_ecc_decode", point_size, *short),
        ("pbc_ecc_mul", point_size, key, *short),
        ("pbc_ecc_mul_vartime", point_size, key, *short),
        ("pbc_ecc_double_mul_vartime", point_size, ecc.scalar(d // 5), key, *whole),
        ("pbc_ecdh", curve.field_size, key, *short),
        ("pbc_ecmqv", curve.field_size, key, ecc.scalar(5) + curve.public_key(5), *whole, *short),
        ("pbc_ecdsa_sign", ecc.signature_size("ecdsa"), key, *text),
        ("pbc_ecdsa_sign_digest", ecc.signature_size("ecdsa"), key, *text),
        ("pbc_ecss_sign", ecc.signature_size("ecss"), key, *text),
        ("pbc_ecdsa_verify_vartime", 0, ecc.sign(d, message), *whole, *text),
        ("pbc_ecdsa_verify_digest_vartime", 0, ecc.sign(d, message, form="_digest"), *whole, *text),
        ("pbc_ecss_verify_vartime", 0, ecc.sign(d, message, "ecss"), *whole, *text),
    ]:
        check_as_job(lambda: Ecc(config).machine, *call)
