//! What a scan found, or why it found nothing.
