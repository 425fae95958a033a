//! Selling plays. Under a policy without a price, every game is admitted and nothing is booked.

use super::context::Context;
use super::ledger::Credit;
use super::sounds;
use crate::engine::palette::{INK, YELLOW};
use crate::engine::{Canvas, Pen, Rect, SCREEN};
use crate::games::Setup;

pub fn credit(context: &Context) -> Option<Credit> {
    let (coins, price) = (context.profile.ledger.coins, context.policy.price?);
    let price = if context.moment.is_free { 0 } else { price };
    Some(Credit { coins, price })
}

/// The price in the operator's words, while there is one.
pub fn price_text(context: &Context) -> Option<&str> {
    let has_a_price = credit(context).is_some_and(|credit| credit.price > 0);
    (context.policy.brand.price_text.as_deref()).filter(|_| has_a_price)
}

/// The operator's gift of one play, which is booked apart from the takings.
pub fn give_service_credit(context: &mut Context) {
    let coins = context.policy.price.unwrap_or(0).max(1);
    (context.profile.ledger).give_service_credit(coins, context.today);
    context.profile.store_ledger();
    context.outbox.play(&sounds::COIN);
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
    if context.is_closed() {
        context.outbox.play(&sounds::BACK);
        context.outbox.notify("We are closed");
        return false;
    }
    let people = setup.people().count() as u32;
    let is_paid = has_credit_for(people, context);
    if let Some(Credit { price, .. }) = credit(context).filter(|_| is_paid) {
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

/// The game that was paid for is over, so a power cut refunds nothing now.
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
