use super::Format::{self, *};
use std::net::{IpAddr, SocketAddr};

#[track_caller]
fn check(format: Format, valid: &[&str], invalid: &[&str]) {
    for text in valid {
        assert!(format.accepts(text.as_bytes()), "should accept {text:?}");
    }
    for text in invalid {
        assert!(!format.accepts(text.as_bytes()), "should reject {text:?}");
    }
}

#[test]
fn dates_and_times() {
    const { assert!(Date.accepts(b"2024-02-29")) };
    check(Date, &["2000-02-29"], &["1900-02-29", "2025-04-31", "2025-1-01", "2025-01-00"]);
    check(Time, &["09:30:00.5z", "00:59:60+01:00"], &["09:30:00", "09:30:60Z", "09:30:00.Z"]);
    check(LocalTime, &["09:30:00.25"], &["09:30", "24:00:00", "09:30:00Z"]);
    check(DateTime, &["2025-01-31t09:30:00-05:00"], &["2025-01-31 09:30:00Z"]);
}

#[test]
fn identifiers() {
    check(Uuid, &[], &["3f2b8c1e7d4a4e699b05c81a6f30d2e7", "3f2b8c1e-7d4a-4e69-9b05-c81a6f30d2e"]);
    check(Email, &["a+b@x--y.z", r#""a\"@"@[IPv6:1::]"#], &["a.@x", "a@x-", "a@x..y", "é@x"]);
    check(
        Uri,
        &["a:", "file:///a", "a://u:p@[v1.x]:1/%2f?/#?"],
        &["/a", "a://h:p", "a:%2", "a:##"],
    );
}

#[test]
fn addresses_agree_with_std() {
    let hosts = "1.2.3.4 1.2.3.04 1.2.3.256 1.2.3 :: ::: 1::2::3 ::1.2.3.4 1.2.3.4:: 12345:: \
                 1:2:3:4:5:6:7:: 1:2:3:4:5:6:7::8 1:2:3:4:5:6:1.2.3.4 1:2:3:4:5:6:7:1.2.3.4";
    for host in hosts.split(' ') {
        assert_eq!(Ip.accepts(host.as_bytes()), host.parse::<IpAddr>().is_ok(), "{host}");
        for shape in ["H:080", "H:65536", "H:", "[H]:1", "[H%7]:1", "[H%]:1", "[H%4294967296]:1"] {
            let text = shape.replace('H', host);
            assert_eq!(
                Socket.accepts(text.as_bytes()),
                text.parse::<SocketAddr>().is_ok(),
                "{text}"
            );
        }
    }
}

#[test]
fn phrases_give_valid_examples() {
    let names = "date time date-time partial-time partial-date-time uuid email uri ipv4 ipv6 ip";
    let named = names.split(' ').map(|name| Format::named(name).unwrap());
    for format in named.chain([SocketV4, SocketV6, Socket]) {
        check(format, &[format.phrase().split('"').nth(1).unwrap()], &[""]);
    }
}
