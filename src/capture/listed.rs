//! Telling cameras apart, and finding one again.

/// Stands between the two halves of an id: what the camera is, and where it is plugged in.
const AT: &str = " @ ";

/// A camera that the system has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The system's number for it, which may change whenever anything is plugged in.
    pub number: u32,
    pub name: String,
    /// What to remember it by. `Source::Preferred` finds the camera from this, in any socket.
    pub id: String,
}

impl Listed {
    /// The socket is part of the id because cheap cameras have no serial number, or share one.
    pub(super) fn new(number: u32, name: &str, serial: Option<&str>, socket: &str) -> Self {
        let id = match serial {
            Some(serial) => format!("{name} #{serial}{AT}{socket}"),
            None => format!("{name}{AT}{socket}"),
        };
        Self { number, name: name.into(), id }
    }
}

fn without_socket(id: &str) -> &str {
    id.rsplit_once(AT).map_or(id, |(camera, _socket)| camera)
}

/// Puts cameras in the system's order. One device with two lenses gives both the same id, so the
/// later ones are counted.
pub fn in_order(mut cameras: Vec<Listed>) -> Vec<Listed> {
    cameras.sort_by_key(|camera| camera.number);
    for place in (0..cameras.len()).rev() {
        let twins = cameras[..place].iter().filter(|other| other.id == cameras[place].id).count();
        if twins > 0 {
            cameras[place].id += &format!("/{}", twins + 1);
        }
    }
    cameras
}

/// The camera with this id, or the same camera in another socket, or one with this name, which
/// is what older settings hold.
pub fn remembered<'a>(cameras: &'a [Listed], text: &str) -> Option<&'a Listed> {
    let in_place = cameras.iter().find(|camera| camera.id == text);
    let moved = cameras.iter().find(|camera| without_socket(&camera.id) == without_socket(text));
    let named = cameras.iter().find(|camera| camera.name == text);
    in_place.or(moved).or(named)
}

/// The camera with this number of the system's, or else that many from the first.
pub fn numbered(cameras: &[Listed], number: u32) -> Option<&Listed> {
    cameras.iter().find(|camera| camera.number == number).or(cameras.get(number as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number_of(cameras: &[Listed], text: &str) -> Option<u32> {
        remembered(cameras, text).map(|camera| camera.number)
    }

    #[test]
    fn twins_are_told_apart_by_socket_when_their_numbers_swap() {
        let chosen = Listed::new(2, "C270", None, "usb-2");
        let later = [Listed::new(0, "C270", None, "usb-1"), Listed::new(4, "C270", None, "usb-2")];
        assert_eq!(number_of(&later, &chosen.id), Some(4));
    }

    #[test]
    fn a_camera_is_found_in_another_socket() {
        let later = [
            Listed::new(0, "C920", Some("A1"), "usb-2"),
            Listed::new(2, "C920", Some("B2"), "usb-1"),
            Listed::new(4, "C270", None, "usb-4"),
        ];
        assert_eq!(number_of(&later, &Listed::new(0, "C920", Some("B2"), "usb-2").id), Some(2));
        assert_eq!(number_of(&later, &Listed::new(0, "C270", None, "usb-3").id), Some(4));
        assert_eq!(number_of(&later, &Listed::new(0, "C920", Some("C3"), "usb-1").id), None);
    }

    #[test]
    fn a_name_from_older_settings_still_finds_its_camera() {
        let cameras = [
            Listed::new(0, "Built-in", None, "usb-1"),
            Listed::new(2, "C920", Some("A1"), "usb-2"),
        ];
        assert_eq!(number_of(&cameras, "C920"), Some(2));
    }

    #[test]
    fn two_lenses_of_one_device_get_two_ids() {
        let lenses = [5, 1, 3].map(|number| Listed::new(number, "Stereo", None, "usb-1"));
        let cameras = in_order(lenses.to_vec());
        let found: Vec<_> = cameras.iter().map(|camera| number_of(&cameras, &camera.id)).collect();
        assert_eq!(found, [Some(1), Some(3), Some(5)]);
    }
}
