//! Selling plays. Under a policy without a price, every game is admitted and nothing is booked.

use super::context::Context;
use super::ledger::Credit;
use super::sounds;
use crate::engine::palette::{INK, YELLOW};
use crate::engine::{Canvas, Pen, Rect, SCREEN};
use crate::games::Setup;

pub fn credit(context: &Context) -> Option<Credit> {
    let (coins, price) = (context.profile.ledger.coins, context.policy.price?);
    Some(Credit { coins, price })
}

/// Gives back the price of a game that a power cut ended.
pub fn open(context: &mut Context) {
    if context.policy.price.is_some() && context.profile.ledger.refund(context.today) {
        context.profile.store_ledger();
    }
}

pub fn take_coin(context: &mut Context) {
    context.profile.ledger.insert_coin(context.today);
    context.profile.store_ledger();
    context.outbox.play(&sounds::COIN);
    context.outbox.notice = None;
}

/// Takes the price of a new game from each person, or asks for it. Returns whether it may start.
pub fn admit(setup: &Setup, context: &mut Context) -> bool {
    let people = setup.people().count() as u32;
    let is_paid = has_credit_for(people, context);
    if let Some(price) = context.policy.price.filter(|_| is_paid) {
        (context.profile.ledger).charge(setup.cartridge.id, people, price, context.today);
        context.profile.store_ledger();
        context.outbox.notice = None;
    }
    is_paid
}

/// Asks for the coins that are missing, if any are.
pub fn has_credit_for(people: u32, context: &mut Context) -> bool {
    let Some(Credit { coins, price }) =
        credit(context).filter(|credit| credit.coins < people * credit.price)
    else {
        return true;
    };
    let purpose = if people == 1 {
        "to play"
    } else {
        "for two players"
    };
    context.outbox.play(&sounds::BACK);
    context
        .outbox
        .notify(match (people * price - coins, coins) {
            (1, 0) => format!("Insert a coin {purpose}"),
            (1, _) => format!("Insert one more coin {purpose}"),
            (missing, _) => format!("Insert {missing} coins {purpose}"),
        });
    false
}

/// The game that was paid for has been had, so a power cut refunds nothing now.
pub fn clear_stake(context: &mut Context) {
    if context.policy.price.is_some() && std::mem::take(&mut context.profile.ledger.at_stake) > 0 {
        context.profile.store_ledger();
    }
}

/// In the corner of a menu.
pub fn draw_credit(canvas: &mut Canvas, context: &Context) {
    if let Some(credit) = credit(context) {
        let pen = Pen::small(YELLOW.base);
        let width = canvas.width_of(pen, credit);
        let plate = Rect::new(SCREEN.w - width - 4, 3, width, 5);
        canvas.fill(plate.inset(-2), INK);
        canvas.label(pen, plate, credit);
    }
}
