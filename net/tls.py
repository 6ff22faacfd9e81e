"""TLS 1.3 with a self-signed certificate, which a guest knows by its fingerprint."""

import hashlib
import ssl
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from net.invites import FINGERPRINT_BYTES

_CERTIFICATE_BEGINS = b"-----BEGIN CERTIFICATE-----"


def new_certificate() -> bytes:
    """A key and its certificate, as PEM."""
    # Slow to import, and needed once in a profile's life.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "grandmas-lawn")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2020, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 1, 1, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)


def fingerprint_of(der: bytes) -> bytes:
    return hashlib.sha256(der).digest()[:FINGERPRINT_BYTES]


def host_context(certificate: bytes) -> tuple[ssl.SSLContext, bytes]:
    """With its fingerprint. Raises OSError."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    # The ssl module reads keys from files only. The folder is closed to other users.
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "host.pem")
        file.write_bytes(certificate)
        context.load_cert_chain(file, password="")
    public = certificate[certificate.index(_CERTIFICATE_BEGINS) :].decode()
    return context, fingerprint_of(ssl.PEM_cert_to_DER_cert(public))


def guest_context() -> ssl.SSLContext:
    """No authority vouches for a host: the guest checks the fingerprint before saying a word."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
