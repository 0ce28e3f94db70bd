//! Serialising what `serde` does not by itself, for results that cross from a browser's worker.

/// For an `Arc`, as what it holds.
pub mod shared {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize + ?Sized, S: Serializer>(
        value: &Arc<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        (**value).serialize(to)
    }

    pub fn deserialize<'de, T: ?Sized, D: Deserializer<'de>>(from: D) -> Result<Arc<T>, D::Error>
    where
        Box<T>: Deserialize<'de>,
    {
        Box::deserialize(from).map(Arc::from)
    }
}

/// For an `Option` of an `Arc`.
pub mod maybe_shared {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(
        value: &Option<Arc<T>>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_deref().serialize(to)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Arc<T>>, D::Error> {
        Ok(Option::deserialize(from)?.map(Arc::new))
    }
}

/// For a shared picture, as its size and bytes.
pub mod picture {
    use std::sync::Arc;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_bytes::{ByteBuf, Bytes};

    use crate::media::Picture;

    pub fn serialize<S: Serializer>(picture: &Arc<Picture>, to: S) -> Result<S::Ok, S::Error> {
        (picture.width(), picture.height(), Bytes::new(picture)).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<Picture>, D::Error> {
        let (width, height, bytes) = <(u32, u32, ByteBuf)>::deserialize(from)?;
        let picture = Picture::from_raw(width, height, bytes.into_vec());
        picture.map(Arc::new).ok_or_else(|| D::Error::custom("a picture has too few pixels"))
    }
}
