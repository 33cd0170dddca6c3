/* Steps at the Daifugō table. A card of the player's hand is the spot "card:10♥". */
#pragma once

#include "desktop/driver/driver.h"

/* Seat 0 leads, and if it leaves every turn to Auto, it wins the first round. */
#define WINNING_DEAL "--seed=62"
#define WINNING_HAND "3♦ 5♦ 5♣ 6♦ 6♣ 7♦ 9♠ J♦ Q♦ K♠ A♠ A♥ 2♥ JK"

/* @options and @cards have spaces between. */
void start_game(const char *options, gboolean dark);
void click_cards(const char *cards);
void play_cards(const char *cards);

void choose_from_menu(const char *item);
/* So that the table keeps still. */
void make_computers_wait(void);
void press_auto_until(const char *spot);
/* The latest lines of the log. */
void expect_latest(const char *lines);
