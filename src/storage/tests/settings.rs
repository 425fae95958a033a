//! The settings file, which is the player's to edit.

use super::*;
use crate::console::settings::Settings;
use crate::engine::Filter;

#[test]
fn the_file_of_defaults_holds_every_default_and_no_mistake() {
    let home = Home::new();
    home.write(
        "settings.toml",
        crate::storage::settings::defaults(BUILT_IN),
    );
    let (loaded, defaults) = (home.profile().settings, Settings::default());
    assert!(
        Setting::all(BUILT_IN)
            .iter()
            .all(|setting| setting.get(&loaded) == setting.get(&defaults))
    );
    assert!(
        home.text("settings.toml")
            .contains("\n[keys.tetris]\nleft = [\"left\", \"pad-left\"]\n")
    );
    assert_eq!(home.take_messages(), [""; 0]);
}

#[test]
fn a_mistake_names_its_line_and_costs_no_other_and_saving_keeps_every_comment() {
    let text = "\
# Mine.
[sound]
effects = 11
Music   = 2 # quiet
[picture]
filter = \"CRT\"
paterns = true
fullscreen = yes please
[keys.tetris]
hold = [\"q\"
left = \"j\"
";
    let home = Home::new();
    home.write("settings.toml", text);
    let settings = home.profile().settings;
    assert_eq!((settings.volumes.effects, settings.volumes.music), (9, 2));
    assert_eq!(settings.filter, Filter::Crt);
    assert_eq!(
        Setting::at("keys.tetris.left", BUILT_IN)
            .unwrap()
            .get(&settings)
            .to_string(),
        "j"
    );
    let messages = home.take_messages();
    let lines = messages
        .iter()
        .map(|m| m.split("settings.toml:").nth(1).unwrap().split(':').next());
    assert_eq!(lines.flatten().collect::<Vec<_>>(), ["3", "7", "8", "10"]);
    assert!(messages[1].ends_with("did you mean `picture.patterns`?"));

    let das = Setting::at("tetris.das", BUILT_IN).unwrap();
    home.run([music(5), Change::Setting(das, Value::Number(7))]);
    assert_eq!(
        home.text("settings.toml"),
        text.replace("= 2 #", "= 5 #") + "\n[tetris]\ndas = 7\n"
    );
}

#[test]
fn a_broken_heading_takes_its_table_with_it_and_a_conflict_is_reported() {
    let home = Home::new();
    let text = b"# caf\xe9\r\n[keys.tetris]\r\nhold = 'r'\r\n[keys.invaders\r\nleft = 'j'\r\n";
    home.write("settings.toml", text);
    let left = Setting::at("keys.tetris.left", BUILT_IN).unwrap();
    assert_eq!(
        left.get(&home.profile().settings),
        left.get(&Settings::default())
    );
    let messages = home.take_messages();
    assert!(
        messages[0].ends_with(":3: Conflict: r is both Hold and Restart"),
        "{messages:?}"
    );
    assert!(
        messages.len() == 2 && messages[1].contains(":4: "),
        "{messages:?}"
    );

    home.run([music(5)]);
    let saved = home.bytes("settings.toml");
    assert_eq!(saved, [text, &b"\r\n[sound]\r\nmusic = 5\r\n"[..]].concat());
}

#[test]
fn any_number_of_unquoted_values_cost_only_their_own_lines() {
    let home = Home::new();
    home.write(
        "settings.toml",
        format!(
            "[keys.tetris]\n{}[sound]\neffects = 5\n",
            "left = j\n".repeat(13)
        ),
    );
    assert_eq!(home.profile().settings.volumes.effects, 5);
    let messages = home.take_messages();
    assert_eq!(messages.len(), 13);
    assert!(
        messages[12].contains("settings.toml:14: ") && messages[12].contains("left = \"j\""),
        "{messages:?}"
    );
}

#[test]
fn saving_a_setting_changes_no_other_byte() {
    let cases: [(&[u8], &[u8]); 6] = [
        (
            b"# caf\xe9\r\n[sound]\r\nmusic = 2 # \xe0 fond\r\n",
            b"# caf\xe9\r\n[sound]\r\nmusic = 5 # \xe0 fond\r\n",
        ),
        (
            b"[picture]\nfilter = crt",
            b"[picture]\nfilter = crt\n\n[sound]\nmusic = 5\n",
        ),
        (
            b"[sound]\neffects = 1\noops\n[picture]\n",
            b"[sound]\neffects = 1\nmusic = 5\noops\n[picture]\n",
        ),
        (
            b"\xef\xbb\xbfsound.effects = 1\n",
            b"\xef\xbb\xbfsound.effects = 1\nsound.music = 5\n",
        ),
        (
            b"sound = { music = 2, effects = 1 }",
            b"sound = { music = 5, effects = 1 }",
        ),
        (
            b"[sound]\nmusic = [\n  2,\n] # so\n",
            b"[sound]\nmusic = 5 # so\n",
        ),
    ];
    for (before, after) in cases {
        let home = Home::new();
        home.write("settings.toml", before);
        home.run([music(5)]);
        let saved = home.bytes("settings.toml");
        assert_eq!(
            saved.escape_ascii().to_string(),
            after.escape_ascii().to_string()
        );
        assert_eq!(home.profile().settings.volumes.music, 5);
    }
}
